glossary.Midnight Monsters.Midnight Monsters: Monstres de minuit
glossary.Midnight Monsters.Roar: Cri
glossary.Midnight Monsters.Slime: Bave
glossary.Midnight Monsters.Appetite: Appétit
glossary.Midnight Monsters.Cuddles: Câlins
glossary.Midnight Monsters.Sightings: Apparitions
glossary.Midnight Monsters.Attic Agatha: Agathe du Grenier
glossary.Midnight Monsters.Bellowbog: Beuglemare
glossary.Midnight Monsters.Biscuit Bandit: Chipe-Biscuit
glossary.Midnight Monsters.Blanket Beast: Bête à Couette
glossary.Midnight Monsters.Boomer: Badaboum
glossary.Midnight Monsters.Bottomless Bob: Gaston Sans-Fond
glossary.Midnight Monsters.Crumbcatcher: Gobe-Miettes
glossary.Midnight Monsters.Curtain Lurker: Guette-Rideau
glossary.Midnight Monsters.Custard Creeper: Flan Rampant
glossary.Midnight Monsters.Dozy Fuzz: Roupillon
glossary.Midnight Monsters.Drippy Dot: Margot Goutte
glossary.Midnight Monsters.Fluffalump: Gros Pelucheux
glossary.Midnight Monsters.Foghorn Flo: Simone Sirène
glossary.Midnight Monsters.Fridge Raider: Pille-Frigo
glossary.Midnight Monsters.Gloop: Gloups
glossary.Midnight Monsters.Gobbledegook: Charabia
glossary.Midnight Monsters.Hiccup Howler: Hurle-Hoquet
glossary.Midnight Monsters.Homework Muncher: Croque-Devoirs
glossary.Midnight Monsters.Huggermugger: Serre-Fort
glossary.Midnight Monsters.Hush: Chut
glossary.Midnight Monsters.Marshmallow: Guimauve
glossary.Midnight Monsters.Nibbles: Grignotin
glossary.Midnight Monsters.Nobody There: Yapersonne
glossary.Midnight Monsters.Oozalie: Dégouline
glossary.Midnight Monsters.Opera Ogre: Ogre d’Opéra
glossary.Midnight Monsters.Pom-Pom: Pompon
glossary.Midnight Monsters.Puddle Prince: Prince des Flaques
glossary.Midnight Monsters.Screechy Keith: Richard Criard
glossary.Midnight Monsters.Snailbert: Escargobert
glossary.Midnight Monsters.Snugglefang: Câlin-Crocs
glossary.Midnight Monsters.Sock Snatcher: Chipe-Chaussette
glossary.Midnight Monsters.Squelch: Splotch
glossary.Midnight Monsters.The Grumbler: Le Ronchon
glossary.Midnight Monsters.The Midnight Queen: La Reine de Minuit
glossary.Midnight Monsters.Three-Mouth Thelma: Berthe Trois-Becs
glossary.Midnight Monsters.Thundersnore: Ronfle-Tonnerre
glossary.Midnight Monsters.Tiptoe: Pas-de-Loup
glossary.Midnight Monsters.Under-Bed Ned: Lili Sous-le-Lit
glossary.Midnight Monsters.Wardrobe Wanda: Oscar du Placard
glossary.Midnight Monsters.Woolly Wilf: Léon Laineux

glossary.Pocket Dragons.Pocket Dragons: Dragons de poche
glossary.Pocket Dragons.Flame: Flamme
glossary.Pocket Dragons.Speed: Vitesse
glossary.Pocket Dragons.Armour: Armure
glossary.Pocket Dragons.Treasure: Trésor
glossary.Pocket Dragons.Riddle time: Temps d’énigme
glossary.Pocket Dragons.coins: pièces
glossary.Pocket Dragons.Barnacle: Bigorneau
glossary.Pocket Dragons.Bookwyrm: Dévore-Livres
glossary.Pocket Dragons.Button Hoarder: Amasse-Boutons
glossary.Pocket Dragons.Captain Doubloon: Capitaine Doublon
glossary.Pocket Dragons.Chimney Jack: Jojo Ramoneur
glossary.Pocket Dragons.Cinder Sue: Cendrine
glossary.Pocket Dragons.Comet Chaser: Chasse-Comète
glossary.Pocket Dragons.Damp Squib: Pétard Mouillé
glossary.Pocket Dragons.Duchess Glimmer: Duchesse Paillette
glossary.Pocket Dragons.Emberwick: Mèche-Braise
glossary.Pocket Dragons.Empress Inferna: Impératrice Inferna
glossary.Pocket Dragons.Gale Dancer: Danse-Bourrasque
glossary.Pocket Dragons.Goldie Longclaw: Aurore Griffe-d’Or
glossary.Pocket Dragons.Granite Gran: Mamie Granit
glossary.Pocket Dragons.Ironbelly: Bedon-de-Fer
glossary.Pocket Dragons.Knobbletop: Cabosse
glossary.Pocket Dragons.Little Volcano: Petit Volcan
glossary.Pocket Dragons.Magpie Mo: Margot la Pie
glossary.Pocket Dragons.Mistweaver: Tisse-Brume
glossary.Pocket Dragons.Moonwhisper: Murmure-de-Lune
glossary.Pocket Dragons.Old Smoulder: Papi Fumerolle
glossary.Pocket Dragons.Opal the Grand: Opale la Grande
glossary.Pocket Dragons.Pebbleback: Dos-de-Galet
glossary.Pocket Dragons.Pennypinch: Grippe-Sou
glossary.Pocket Dragons.Pepperpuff: Souffle-Poivre
glossary.Pocket Dragons.Professor Soot: Professeur Suie
glossary.Pocket Dragons.Riddlesnout: Museau-Malin
glossary.Pocket Dragons.Ruby Rumbles: Rubis Ronron
glossary.Pocket Dragons.Shadowpaw: Patte-d’Ombre
glossary.Pocket Dragons.Sir Clanksalot: Sire Cliquetis
glossary.Pocket Dragons.Sizzletail: Queue-qui-Grille
glossary.Pocket Dragons.Skyskimmer: Frôle-Ciel
glossary.Pocket Dragons.Sly Juniper: Futée Myrtille
glossary.Pocket Dragons.Swoopsy: Looping
glossary.Pocket Dragons.Thistlehide: Peau-de-Chardon
glossary.Pocket Dragons.Thunderdart: Flèche-Tonnerre
glossary.Pocket Dragons.Toastbreath: Grille-Tartine
glossary.Pocket Dragons.Two-Tricks Tilly: Lulu Deux-Tours
glossary.Pocket Dragons.Whirligig: Tourniquet
glossary.Pocket Dragons.Zipwing: Vive-Aile

glossary.Scrapyard Robots.Scrapyard Robots: Robots de la casse
glossary.Scrapyard Robots.Power: Puissance
glossary.Scrapyard Robots.Brains: Cerveau
glossary.Scrapyard Robots.Battery: Batterie
glossary.Scrapyard Robots.Gadgets: Gadgets
glossary.Scrapyard Robots.Lap time: Temps au tour
glossary.Scrapyard Robots.MB: Mo
glossary.Scrapyard Robots.Abacus: Boulier
glossary.Scrapyard Robots.Anvil Annie: Annie l’Enclume
glossary.Scrapyard Robots.Big Winch: Gros Treuil
glossary.Scrapyard Robots.Chessbox: Échec-et-Matic
glossary.Scrapyard Robots.Crusher Clementine: Clémentine Broie-Tout
glossary.Scrapyard Robots.Doctor Diode: Docteur Diode
glossary.Scrapyard Robots.Dozer: Bulldo
glossary.Scrapyard Robots.Dynamo Dan: Dédé Dynamo
glossary.Scrapyard Robots.Forklift Fred: Charlot Chariot
glossary.Scrapyard Robots.Hydraulic Hank: Éric Hydraulique
glossary.Scrapyard Robots.Logic Lou: Ludo Logique
glossary.Scrapyard Robots.Madame Modem: Madame Modem
glossary.Scrapyard Robots.Marathon Max: Max Marathon
glossary.Scrapyard Robots.Megabyte Meg: Odette Octet
glossary.Scrapyard Robots.Mighty Magnet: Super Aimant
glossary.Scrapyard Robots.Nightlight: Veilleuse
glossary.Scrapyard Robots.Odds and Ends: Bric-à-Brac
glossary.Scrapyard Robots.Old Faithful: Vieux Fidèle
glossary.Scrapyard Robots.Periscope Pip: Pénélope Périscope
glossary.Scrapyard Robots.Piston Pete: Gaston Piston
glossary.Scrapyard Robots.Pocketknife Pat: Patou Canif
glossary.Scrapyard Robots.Pogo: Boing
glossary.Scrapyard Robots.Ponderbot: Cogitron
glossary.Scrapyard Robots.Quizmo: Quizmo
glossary.Scrapyard Robots.Rollerbolt: Roule-Boulon
glossary.Scrapyard Robots.Rusty Bucket: Seau Rouillé
glossary.Scrapyard Robots.Scrap King: Roi de la Ferraille
glossary.Scrapyard Robots.Skitter: Trottine
glossary.Scrapyard Robots.Solar Sally: Claire Solaire
glossary.Scrapyard Robots.Springheel: Hector Ressort
glossary.Scrapyard Robots.Sprocket: Pignon
glossary.Scrapyard Robots.Ten-Arm Tess: Tess Dix-Bras
glossary.Scrapyard Robots.Toolbelt Toby: Toby Bricole
glossary.Scrapyard Robots.Trickle: Goutte-à-Goutte
glossary.Scrapyard Robots.Turbo Tina: Tina Turbo
glossary.Scrapyard Robots.Twirlatron: Pirouettron
glossary.Scrapyard Robots.Umbrellatron: Parapluitron
glossary.Scrapyard Robots.Unicycle Una: Mona Monocycle
glossary.Scrapyard Robots.Whisk-o-Matic: Fouet-o-Matic
glossary.Scrapyard Robots.Windup Wendy: Estelle Manivelle
