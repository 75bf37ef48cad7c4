glossary.Midnight Monsters.Midnight Monsters: Monstruos de Medianoche
glossary.Midnight Monsters.Roar: Rugido
glossary.Midnight Monsters.Slime: Baba
glossary.Midnight Monsters.Appetite: Apetito
glossary.Midnight Monsters.Cuddles: Mimos
glossary.Midnight Monsters.Sightings: Apariciones
glossary.Midnight Monsters.Attic Agatha: Ágata del Ático
glossary.Midnight Monsters.Bellowbog: Bramabarro
glossary.Midnight Monsters.Biscuit Bandit: Robagalletas
glossary.Midnight Monsters.Blanket Beast: Mantamonstruo
glossary.Midnight Monsters.Boomer: Retumbón
glossary.Midnight Monsters.Bottomless Bob: Beto Sin Fondo
glossary.Midnight Monsters.Crumbcatcher: Cazamigas
glossary.Midnight Monsters.Curtain Lurker: Trascortinas
glossary.Midnight Monsters.Custard Creeper: Flan Reptante
glossary.Midnight Monsters.Dozy Fuzz: Pelusa Dormilona
glossary.Midnight Monsters.Drippy Dot: Lola Goteras
glossary.Midnight Monsters.Fluffalump: Esponjosaurio
glossary.Midnight Monsters.Foghorn Flo: Fina Bocina
glossary.Midnight Monsters.Fridge Raider: Asaltacocinas
glossary.Midnight Monsters.Gloop: Pegote
glossary.Midnight Monsters.Gobbledegook: Zampatodo
glossary.Midnight Monsters.Hiccup Howler: Aullahipos
glossary.Midnight Monsters.Homework Muncher: Tragatareas
glossary.Midnight Monsters.Huggermugger: Abrazote
glossary.Midnight Monsters.Hush: Chitón
glossary.Midnight Monsters.Marshmallow: Malvavisco
glossary.Midnight Monsters.Nibbles: Mordisquitos
glossary.Midnight Monsters.Nobody There: Don Nadie
glossary.Midnight Monsters.Oozalie: Babalinda
glossary.Midnight Monsters.Opera Ogre: Ogro Tenor
glossary.Midnight Monsters.Pom-Pom: Pompón
glossary.Midnight Monsters.Puddle Prince: Príncipe Charco
glossary.Midnight Monsters.Screechy Keith: Chema Chillón
glossary.Midnight Monsters.Snailbert: Caracolberto
glossary.Midnight Monsters.Snugglefang: Colmimitos
glossary.Midnight Monsters.Sock Snatcher: Robacalcetines
glossary.Midnight Monsters.Squelch: Chof Chof
glossary.Midnight Monsters.The Grumbler: El Gruñón
glossary.Midnight Monsters.The Midnight Queen: Reina de Medianoche
glossary.Midnight Monsters.Three-Mouth Thelma: Telma Tresbocas
glossary.Midnight Monsters.Thundersnore: Roncatruenos
glossary.Midnight Monsters.Tiptoe: Puntillas
glossary.Midnight Monsters.Under-Bed Ned: Nico Bajocama
glossary.Midnight Monsters.Wardrobe Wanda: Rosario del Armario
glossary.Midnight Monsters.Woolly Wilf: Lalo Lanudo

glossary.Pocket Dragons.Pocket Dragons: Dragones de Bolsillo
glossary.Pocket Dragons.Flame: Fuego
glossary.Pocket Dragons.Speed: Velocidad
glossary.Pocket Dragons.Armour: Armadura
glossary.Pocket Dragons.Treasure: Tesoro
glossary.Pocket Dragons.Riddle time: Tiempo por enigma
glossary.Pocket Dragons.coins: monedas
glossary.Pocket Dragons.Barnacle: Percebe
glossary.Pocket Dragons.Bookwyrm: Tragalibros
glossary.Pocket Dragons.Button Hoarder: Guardabotones
glossary.Pocket Dragons.Captain Doubloon: Capitán Doblón
glossary.Pocket Dragons.Chimney Jack: Chimo Chimenea
glossary.Pocket Dragons.Cinder Sue: Susi Cenizas
glossary.Pocket Dragons.Comet Chaser: Cazacometas
glossary.Pocket Dragons.Damp Squib: Pólvora Mojada
glossary.Pocket Dragons.Duchess Glimmer: Duquesa Destello
glossary.Pocket Dragons.Emberwick: Brasita
glossary.Pocket Dragons.Empress Inferna: Emperatriz Inferna
glossary.Pocket Dragons.Gale Dancer: Bailavientos
glossary.Pocket Dragons.Goldie Longclaw: Dora Garralarga
glossary.Pocket Dragons.Granite Gran: Abuela Granito
glossary.Pocket Dragons.Ironbelly: Panzahierro
glossary.Pocket Dragons.Knobbletop: Chichones
glossary.Pocket Dragons.Little Volcano: Volcancito
glossary.Pocket Dragons.Magpie Mo: Paca Urraca
glossary.Pocket Dragons.Mistweaver: Tejenieblas
glossary.Pocket Dragons.Moonwhisper: Susurraluna
glossary.Pocket Dragons.Old Smoulder: Viejo Rescoldo
glossary.Pocket Dragons.Opal the Grand: Gran Ópalo
glossary.Pocket Dragons.Pebbleback: Lomopiedra
glossary.Pocket Dragons.Pennypinch: Tacañete
glossary.Pocket Dragons.Pepperpuff: Soplapimienta
glossary.Pocket Dragons.Professor Soot: Profesor Hollín
glossary.Pocket Dragons.Riddlesnout: Hocicoenigma
glossary.Pocket Dragons.Ruby Rumbles: Rubí Retumbos
glossary.Pocket Dragons.Shadowpaw: Patasombra
glossary.Pocket Dragons.Sir Clanksalot: Don Chatarrín
glossary.Pocket Dragons.Sizzletail: Colachispa
glossary.Pocket Dragons.Skyskimmer: Rozacielos
glossary.Pocket Dragons.Sly Juniper: Enebro el Pillo
glossary.Pocket Dragons.Swoopsy: Piruetas
glossary.Pocket Dragons.Thistlehide: Pielcardo
glossary.Pocket Dragons.Thunderdart: Dardotrueno
glossary.Pocket Dragons.Toastbreath: Tuestapanes
glossary.Pocket Dragons.Two-Tricks Tilly: Tita Dostrucos
glossary.Pocket Dragons.Whirligig: Remolino
glossary.Pocket Dragons.Zipwing: Alaveloz

glossary.Scrapyard Robots.Scrapyard Robots: Robots de Chatarra
glossary.Scrapyard Robots.Power: Potencia
glossary.Scrapyard Robots.Brains: Cerebro
glossary.Scrapyard Robots.Battery: Batería
glossary.Scrapyard Robots.Gadgets: Artilugios
glossary.Scrapyard Robots.Lap time: Tiempo por vuelta
glossary.Scrapyard Robots.MB: MB
glossary.Scrapyard Robots.Abacus: Ábaco
glossary.Scrapyard Robots.Anvil Annie: Yoli Yunque
glossary.Scrapyard Robots.Big Winch: Gran Grúa
glossary.Scrapyard Robots.Chessbox: Jaquemátic
glossary.Scrapyard Robots.Crusher Clementine: Clementina Prensa
glossary.Scrapyard Robots.Doctor Diode: Doctor Diodo
glossary.Scrapyard Robots.Dozer: Topadora
glossary.Scrapyard Robots.Dynamo Dan: Dani Dinamo
glossary.Scrapyard Robots.Forklift Fred: Fede Montacargas
glossary.Scrapyard Robots.Hydraulic Hank: Hugo Hidráulico
glossary.Scrapyard Robots.Logic Lou: Lucho Lógico
glossary.Scrapyard Robots.Madame Modem: Madame Módem
glossary.Scrapyard Robots.Marathon Max: Max Maratón
glossary.Scrapyard Robots.Megabyte Meg: Maga Megabyte
glossary.Scrapyard Robots.Mighty Magnet: Superimán
glossary.Scrapyard Robots.Nightlight: Lamparita
glossary.Scrapyard Robots.Odds and Ends: Cachivache
glossary.Scrapyard Robots.Old Faithful: Viejo Fiel
glossary.Scrapyard Robots.Periscope Pip: Pepe Periscopio
glossary.Scrapyard Robots.Piston Pete: Pedro Pistón
glossary.Scrapyard Robots.Pocketknife Pat: Nati Navaja
glossary.Scrapyard Robots.Pogo: Saltarín
glossary.Scrapyard Robots.Ponderbot: Piensabot
glossary.Scrapyard Robots.Quizmo: Preguntrón
glossary.Scrapyard Robots.Rollerbolt: Ruedatuercas
glossary.Scrapyard Robots.Rusty Bucket: Lata Oxidada
glossary.Scrapyard Robots.Scrap King: Rey Chatarra
glossary.Scrapyard Robots.Skitter: Correteo
glossary.Scrapyard Robots.Solar Sally: Sole Solar
glossary.Scrapyard Robots.Springheel: Resortes
glossary.Scrapyard Robots.Sprocket: Piñón
glossary.Scrapyard Robots.Ten-Arm Tess: Tere Diezbrazos
glossary.Scrapyard Robots.Toolbelt Toby: Toño Tenazas
glossary.Scrapyard Robots.Trickle: Gota a Gota
glossary.Scrapyard Robots.Turbo Tina: Turbo Tina
glossary.Scrapyard Robots.Twirlatron: Giratrón
glossary.Scrapyard Robots.Umbrellatron: Paraguatrón
glossary.Scrapyard Robots.Unicycle Una: Mona Monociclo
glossary.Scrapyard Robots.Whisk-o-Matic: Batimátic
glossary.Scrapyard Robots.Windup Wendy: Wendy a Cuerda
