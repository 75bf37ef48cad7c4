top-trumps.reason.only-category: Es la única categoría.
top-trumps.reason.plans-ahead: Renuncia a un resultado mejor en esta ronda, porque así te convienen más las cartas que se enfrentan después.
top-trumps.reason.sure-by-memory: Por dónde han ido las cartas vistas hasta ahora, con {value} ganas seguro.
top-trumps.reason.unmatched: Ninguna otra carta iguala tu {value} en {category}.
top-trumps.reason.hopeless: Elijas lo que elijas, seguro que otra carta gana a la tuya.
top-trumps.reason.hope-of-draw: Con {value} no puedes ganar, pero es tu mejor opción de empatar y seguir eligiendo.
top-trumps.reason.no-value: Tu carta no puede ganar, pero empata en {category} si las demás tampoco tienen valor ahí.
top-trumps.reason.odds: Contra las cartas aún no vistas, con {value} ganas cerca de {wins} de cada 100 veces.
top-trumps.reason.odds-with-draws: Contra las cartas aún no vistas, con {value} ganas cerca de {wins} de cada 100 veces y empatas {draws}.
