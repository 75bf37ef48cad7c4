glossary.Midnight Monsters.Midnight Monsters: Mitternachtsmonster
glossary.Midnight Monsters.Roar: Gebrüll
glossary.Midnight Monsters.Slime: Schleim
glossary.Midnight Monsters.Appetite: Appetit
glossary.Midnight Monsters.Cuddles: Kuscheln
glossary.Midnight Monsters.Sightings: Sichtungen
glossary.Midnight Monsters.Attic Agatha: Dachboden-Doris
glossary.Midnight Monsters.Bellowbog: Moorbrüller
glossary.Midnight Monsters.Biscuit Bandit: Keksräuber
glossary.Midnight Monsters.Blanket Beast: Deckenbiest
glossary.Midnight Monsters.Boomer: Rumsbums
glossary.Midnight Monsters.Bottomless Bob: Nimmersatt Norbert
glossary.Midnight Monsters.Crumbcatcher: Krümelfänger
glossary.Midnight Monsters.Curtain Lurker: Gardinenlurch
glossary.Midnight Monsters.Custard Creeper: Puddingschleicher
glossary.Midnight Monsters.Dozy Fuzz: Dösefussel
glossary.Midnight Monsters.Drippy Dot: Tropf-Trude
glossary.Midnight Monsters.Fluffalump: Flauschifant
glossary.Midnight Monsters.Foghorn Flo: Nebelhorn-Nele
glossary.Midnight Monsters.Fridge Raider: Kühlschrankdieb
glossary.Midnight Monsters.Gloop: Glibber
glossary.Midnight Monsters.Gobbledegook: Kuddelmuddel
glossary.Midnight Monsters.Hiccup Howler: Hicksheuler
glossary.Midnight Monsters.Homework Muncher: Heftefresser
glossary.Midnight Monsters.Huggermugger: Knuddelmuffel
glossary.Midnight Monsters.Hush: Pssst
glossary.Midnight Monsters.Marshmallow: Mäusespeck
glossary.Midnight Monsters.Nibbles: Knabbi
glossary.Midnight Monsters.Nobody There: Keiner Da
glossary.Midnight Monsters.Oozalie: Schleimalie
glossary.Midnight Monsters.Opera Ogre: Opern-Oger
glossary.Midnight Monsters.Pom-Pom: Bommel
glossary.Midnight Monsters.Puddle Prince: Pfützenprinz
glossary.Midnight Monsters.Screechy Keith: Kreisch-Kurt
glossary.Midnight Monsters.Snailbert: Schneckbert
glossary.Midnight Monsters.Snugglefang: Schmusezahn
glossary.Midnight Monsters.Sock Snatcher: Sockenmopser
glossary.Midnight Monsters.Squelch: Quitschquatsch
glossary.Midnight Monsters.The Grumbler: Grummelgriesgram
glossary.Midnight Monsters.The Midnight Queen: Königin der Nacht
glossary.Midnight Monsters.Three-Mouth Thelma: Dreimaul-Dörte
glossary.Midnight Monsters.Thundersnore: Donnerschnarch
glossary.Midnight Monsters.Tiptoe: Leisetreter
glossary.Midnight Monsters.Under-Bed Ned: Unterbett-Udo
glossary.Midnight Monsters.Wardrobe Wanda: Schrank-Wanda
glossary.Midnight Monsters.Woolly Wilf: Wolle-Willi
glossary.Pocket Dragons.Pocket Dragons: Taschendrachen
glossary.Pocket Dragons.Flame: Flamme
glossary.Pocket Dragons.Speed: Tempo
glossary.Pocket Dragons.Armour: Panzer
glossary.Pocket Dragons.Treasure: Schatz
glossary.Pocket Dragons.Riddle time: Rätselzeit
glossary.Pocket Dragons.coins: Münzen
glossary.Pocket Dragons.Barnacle: Seepocke
glossary.Pocket Dragons.Bookwyrm: Bücherlindwurm
glossary.Pocket Dragons.Button Hoarder: Knopfhamster
glossary.Pocket Dragons.Captain Doubloon: Käpt’n Dublone
glossary.Pocket Dragons.Chimney Jack: Kamin-Kalle
glossary.Pocket Dragons.Cinder Sue: Aschen-Susi
glossary.Pocket Dragons.Comet Chaser: Kometenjäger
glossary.Pocket Dragons.Damp Squib: Blindgänger
glossary.Pocket Dragons.Duchess Glimmer: Gräfin Glitzer
glossary.Pocket Dragons.Emberwick: Glimmdocht
glossary.Pocket Dragons.Empress Inferna: Kaiserin Inferna
glossary.Pocket Dragons.Gale Dancer: Sturmtänzer
glossary.Pocket Dragons.Goldie Longclaw: Goldi Langkralle
glossary.Pocket Dragons.Granite Gran: Granit-Oma
glossary.Pocket Dragons.Ironbelly: Eisenbauch
glossary.Pocket Dragons.Knobbletop: Knubbelkopf
glossary.Pocket Dragons.Little Volcano: Vulkänchen
glossary.Pocket Dragons.Magpie Mo: Elster-Elli
glossary.Pocket Dragons.Mistweaver: Nebelweber
glossary.Pocket Dragons.Moonwhisper: Mondgeflüster
glossary.Pocket Dragons.Old Smoulder: Opa Qualm
glossary.Pocket Dragons.Opal the Grand: Opal die Große
glossary.Pocket Dragons.Pebbleback: Kieselrücken
glossary.Pocket Dragons.Pennypinch: Pfennigfuchser
glossary.Pocket Dragons.Pepperpuff: Pfefferpuster
glossary.Pocket Dragons.Professor Soot: Professor Ruß
glossary.Pocket Dragons.Riddlesnout: Rätselrüssel
glossary.Pocket Dragons.Ruby Rumbles: Rubina Rumpel
glossary.Pocket Dragons.Shadowpaw: Schattenpfote
glossary.Pocket Dragons.Sir Clanksalot: Ritter Schepper
glossary.Pocket Dragons.Sizzletail: Brutzelschwanz
glossary.Pocket Dragons.Skyskimmer: Wolkenflitzer
glossary.Pocket Dragons.Sly Juniper: Fiete Listig
glossary.Pocket Dragons.Swoopsy: Sausi
glossary.Pocket Dragons.Thistlehide: Distelpelz
glossary.Pocket Dragons.Thunderdart: Donnerpfeil
glossary.Pocket Dragons.Toastbreath: Toastatem
glossary.Pocket Dragons.Two-Tricks Tilly: Trick-Tilly
glossary.Pocket Dragons.Whirligig: Wirbelwind
glossary.Pocket Dragons.Zipwing: Flitzeflügel
glossary.Scrapyard Robots.Scrapyard Robots: Schrottplatz-Roboter
glossary.Scrapyard Robots.Power: Kraft
glossary.Scrapyard Robots.Brains: Grips
glossary.Scrapyard Robots.Battery: Akku
glossary.Scrapyard Robots.Gadgets: Extras
glossary.Scrapyard Robots.Lap time: Rundenzeit
glossary.Scrapyard Robots.MB: MB
glossary.Scrapyard Robots.Abacus: Abakus
glossary.Scrapyard Robots.Anvil Annie: Amboss-Anni
glossary.Scrapyard Robots.Big Winch: Dicke Winde
glossary.Scrapyard Robots.Chessbox: Schachkiste
glossary.Scrapyard Robots.Crusher Clementine: Quetsch-Clementine
glossary.Scrapyard Robots.Doctor Diode: Doktor Diode
glossary.Scrapyard Robots.Dozer: Planierix
glossary.Scrapyard Robots.Dynamo Dan: Dynamo-Didi
glossary.Scrapyard Robots.Forklift Fred: Stapler-Stefan
glossary.Scrapyard Robots.Hydraulic Hank: Hydraulik-Heinz
glossary.Scrapyard Robots.Logic Lou: Logik-Lou
glossary.Scrapyard Robots.Madame Modem: Madame Modem
glossary.Scrapyard Robots.Marathon Max: Marathon-Max
glossary.Scrapyard Robots.Megabyte Meg: Megabyte-Maja
glossary.Scrapyard Robots.Mighty Magnet: Mega-Magnet
glossary.Scrapyard Robots.Nightlight: Nachtlicht
glossary.Scrapyard Robots.Odds and Ends: Krimskrams
glossary.Scrapyard Robots.Old Faithful: Treue Blechseele
glossary.Scrapyard Robots.Periscope Pip: Periskop-Pit
glossary.Scrapyard Robots.Piston Pete: Kolben-Karl
glossary.Scrapyard Robots.Pocketknife Pat: Klappmesser-Kim
glossary.Scrapyard Robots.Pogo: Hopsi
glossary.Scrapyard Robots.Ponderbot: Grübelbot
glossary.Scrapyard Robots.Quizmo: Quizmo
glossary.Scrapyard Robots.Rollerbolt: Rollbolzen
glossary.Scrapyard Robots.Rusty Bucket: Rosteimer
glossary.Scrapyard Robots.Scrap King: Schrottkönig
glossary.Scrapyard Robots.Skitter: Wusel
glossary.Scrapyard Robots.Solar Sally: Solar-Sandra
glossary.Scrapyard Robots.Springheel: Sprungfeder
glossary.Scrapyard Robots.Sprocket: Ritzel
glossary.Scrapyard Robots.Ten-Arm Tess: Zehnarm-Zita
glossary.Scrapyard Robots.Toolbelt Toby: Werkzeug-Tobi
glossary.Scrapyard Robots.Trickle: Tröpfchen
glossary.Scrapyard Robots.Turbo Tina: Turbo-Tina
glossary.Scrapyard Robots.Twirlatron: Kreiseltron
glossary.Scrapyard Robots.Umbrellatron: Schirmotron
glossary.Scrapyard Robots.Unicycle Una: Einrad-Erna
glossary.Scrapyard Robots.Whisk-o-Matic: Quirlomat
glossary.Scrapyard Robots.Windup Wendy: Aufzieh-Anton
