# The names in the built-in decks, for display alone: moves and records have them as the keys do.

glossary.Midnight Monsters.Midnight Monsters: Midnight Monsters
glossary.Midnight Monsters.Roar: Roar
glossary.Midnight Monsters.Slime: Slime
glossary.Midnight Monsters.Appetite: Appetite
glossary.Midnight Monsters.Cuddles: Cuddles
glossary.Midnight Monsters.Sightings: Sightings
glossary.Midnight Monsters.Attic Agatha: Attic Agatha
glossary.Midnight Monsters.Bellowbog: Bellowbog
glossary.Midnight Monsters.Biscuit Bandit: Biscuit Bandit
glossary.Midnight Monsters.Blanket Beast: Blanket Beast
glossary.Midnight Monsters.Boomer: Boomer
glossary.Midnight Monsters.Bottomless Bob: Bottomless Bob
glossary.Midnight Monsters.Crumbcatcher: Crumbcatcher
glossary.Midnight Monsters.Curtain Lurker: Curtain Lurker
glossary.Midnight Monsters.Custard Creeper: Custard Creeper
glossary.Midnight Monsters.Dozy Fuzz: Dozy Fuzz
glossary.Midnight Monsters.Drippy Dot: Drippy Dot
glossary.Midnight Monsters.Fluffalump: Fluffalump
glossary.Midnight Monsters.Foghorn Flo: Foghorn Flo
glossary.Midnight Monsters.Fridge Raider: Fridge Raider
glossary.Midnight Monsters.Gloop: Gloop
glossary.Midnight Monsters.Gobbledegook: Gobbledegook
glossary.Midnight Monsters.Hiccup Howler: Hiccup Howler
glossary.Midnight Monsters.Homework Muncher: Homework Muncher
glossary.Midnight Monsters.Huggermugger: Huggermugger
glossary.Midnight Monsters.Hush: Hush
glossary.Midnight Monsters.Marshmallow: Marshmallow
glossary.Midnight Monsters.Nibbles: Nibbles
glossary.Midnight Monsters.Nobody There: Nobody There
glossary.Midnight Monsters.Oozalie: Oozalie
glossary.Midnight Monsters.Opera Ogre: Opera Ogre
glossary.Midnight Monsters.Pom-Pom: Pom-Pom
glossary.Midnight Monsters.Puddle Prince: Puddle Prince
glossary.Midnight Monsters.Screechy Keith: Screechy Keith
glossary.Midnight Monsters.Snailbert: Snailbert
glossary.Midnight Monsters.Snugglefang: Snugglefang
glossary.Midnight Monsters.Sock Snatcher: Sock Snatcher
glossary.Midnight Monsters.Squelch: Squelch
glossary.Midnight Monsters.The Grumbler: The Grumbler
glossary.Midnight Monsters.The Midnight Queen: The Midnight Queen
glossary.Midnight Monsters.Three-Mouth Thelma: Three-Mouth Thelma
glossary.Midnight Monsters.Thundersnore: Thundersnore
glossary.Midnight Monsters.Tiptoe: Tiptoe
glossary.Midnight Monsters.Under-Bed Ned: Under-Bed Ned
glossary.Midnight Monsters.Wardrobe Wanda: Wardrobe Wanda
glossary.Midnight Monsters.Woolly Wilf: Woolly Wilf

glossary.Pocket Dragons.Pocket Dragons: Pocket Dragons
glossary.Pocket Dragons.Flame: Flame
glossary.Pocket Dragons.Speed: Speed
glossary.Pocket Dragons.Armour: Armour
glossary.Pocket Dragons.Treasure: Treasure
glossary.Pocket Dragons.Riddle time: Riddle time
glossary.Pocket Dragons.coins: coins
glossary.Pocket Dragons.Barnacle: Barnacle
glossary.Pocket Dragons.Bookwyrm: Bookwyrm
glossary.Pocket Dragons.Button Hoarder: Button Hoarder
glossary.Pocket Dragons.Captain Doubloon: Captain Doubloon
glossary.Pocket Dragons.Chimney Jack: Chimney Jack
glossary.Pocket Dragons.Cinder Sue: Cinder Sue
glossary.Pocket Dragons.Comet Chaser: Comet Chaser
glossary.Pocket Dragons.Damp Squib: Damp Squib
glossary.Pocket Dragons.Duchess Glimmer: Duchess Glimmer
glossary.Pocket Dragons.Emberwick: Emberwick
glossary.Pocket Dragons.Empress Inferna: Empress Inferna
glossary.Pocket Dragons.Gale Dancer: Gale Dancer
glossary.Pocket Dragons.Goldie Longclaw: Goldie Longclaw
glossary.Pocket Dragons.Granite Gran: Granite Gran
glossary.Pocket Dragons.Ironbelly: Ironbelly
glossary.Pocket Dragons.Knobbletop: Knobbletop
glossary.Pocket Dragons.Little Volcano: Little Volcano
glossary.Pocket Dragons.Magpie Mo: Magpie Mo
glossary.Pocket Dragons.Mistweaver: Mistweaver
glossary.Pocket Dragons.Moonwhisper: Moonwhisper
glossary.Pocket Dragons.Old Smoulder: Old Smoulder
glossary.Pocket Dragons.Opal the Grand: Opal the Grand
glossary.Pocket Dragons.Pebbleback: Pebbleback
glossary.Pocket Dragons.Pennypinch: Pennypinch
glossary.Pocket Dragons.Pepperpuff: Pepperpuff
glossary.Pocket Dragons.Professor Soot: Professor Soot
glossary.Pocket Dragons.Riddlesnout: Riddlesnout
glossary.Pocket Dragons.Ruby Rumbles: Ruby Rumbles
glossary.Pocket Dragons.Shadowpaw: Shadowpaw
glossary.Pocket Dragons.Sir Clanksalot: Sir Clanksalot
glossary.Pocket Dragons.Sizzletail: Sizzletail
glossary.Pocket Dragons.Skyskimmer: Skyskimmer
glossary.Pocket Dragons.Sly Juniper: Sly Juniper
glossary.Pocket Dragons.Swoopsy: Swoopsy
glossary.Pocket Dragons.Thistlehide: Thistlehide
glossary.Pocket Dragons.Thunderdart: Thunderdart
glossary.Pocket Dragons.Toastbreath: Toastbreath
glossary.Pocket Dragons.Two-Tricks Tilly: Two-Tricks Tilly
glossary.Pocket Dragons.Whirligig: Whirligig
glossary.Pocket Dragons.Zipwing: Zipwing

glossary.Scrapyard Robots.Scrapyard Robots: Scrapyard Robots
glossary.Scrapyard Robots.Power: Power
glossary.Scrapyard Robots.Brains: Brains
glossary.Scrapyard Robots.Battery: Battery
glossary.Scrapyard Robots.Gadgets: Gadgets
glossary.Scrapyard Robots.Lap time: Lap time
glossary.Scrapyard Robots.MB: MB
glossary.Scrapyard Robots.Abacus: Abacus
glossary.Scrapyard Robots.Anvil Annie: Anvil Annie
glossary.Scrapyard Robots.Big Winch: Big Winch
glossary.Scrapyard Robots.Chessbox: Chessbox
glossary.Scrapyard Robots.Crusher Clementine: Crusher Clementine
glossary.Scrapyard Robots.Doctor Diode: Doctor Diode
glossary.Scrapyard Robots.Dozer: Dozer
glossary.Scrapyard Robots.Dynamo Dan: Dynamo Dan
glossary.Scrapyard Robots.Forklift Fred: Forklift Fred
glossary.Scrapyard Robots.Hydraulic Hank: Hydraulic Hank
glossary.Scrapyard Robots.Logic Lou: Logic Lou
glossary.Scrapyard Robots.Madame Modem: Madame Modem
glossary.Scrapyard Robots.Marathon Max: Marathon Max
glossary.Scrapyard Robots.Megabyte Meg: Megabyte Meg
glossary.Scrapyard Robots.Mighty Magnet: Mighty Magnet
glossary.Scrapyard Robots.Nightlight: Nightlight
glossary.Scrapyard Robots.Odds and Ends: Odds and Ends
glossary.Scrapyard Robots.Old Faithful: Old Faithful
glossary.Scrapyard Robots.Periscope Pip: Periscope Pip
glossary.Scrapyard Robots.Piston Pete: Piston Pete
glossary.Scrapyard Robots.Pocketknife Pat: Pocketknife Pat
glossary.Scrapyard Robots.Pogo: Pogo
glossary.Scrapyard Robots.Ponderbot: Ponderbot
glossary.Scrapyard Robots.Quizmo: Quizmo
glossary.Scrapyard Robots.Rollerbolt: Rollerbolt
glossary.Scrapyard Robots.Rusty Bucket: Rusty Bucket
glossary.Scrapyard Robots.Scrap King: Scrap King
glossary.Scrapyard Robots.Skitter: Skitter
glossary.Scrapyard Robots.Solar Sally: Solar Sally
glossary.Scrapyard Robots.Springheel: Springheel
glossary.Scrapyard Robots.Sprocket: Sprocket
glossary.Scrapyard Robots.Ten-Arm Tess: Ten-Arm Tess
glossary.Scrapyard Robots.Toolbelt Toby: Toolbelt Toby
glossary.Scrapyard Robots.Trickle: Trickle
glossary.Scrapyard Robots.Turbo Tina: Turbo Tina
glossary.Scrapyard Robots.Twirlatron: Twirlatron
glossary.Scrapyard Robots.Umbrellatron: Umbrellatron
glossary.Scrapyard Robots.Unicycle Una: Unicycle Una
glossary.Scrapyard Robots.Whisk-o-Matic: Whisk-o-Matic
glossary.Scrapyard Robots.Windup Wendy: Windup Wendy
