top-trumps.reason.only-category: C’est la seule catégorie.
top-trumps.reason.plans-ahead: Tu renonces à un meilleur résultat dans cette manche, car les cartes qui se rencontrent ensuite t’arrangent davantage.
top-trumps.reason.sure-by-memory: Vu où sont allées les cartes déjà montrées, tu gagnes à coup sûr avec {value}.
top-trumps.reason.unmatched: En {category}, aucune autre carte ne fait aussi bien que {value}.
top-trumps.reason.hopeless: Quoi que tu choisisses, une autre carte battra forcément la tienne.
top-trumps.reason.hope-of-draw: Avec {value}, tu ne peux pas gagner, mais c’est ta meilleure chance d’égalité, et tu garderais la main.
top-trumps.reason.no-value: Ta carte ne peut pas gagner, mais elle fait égalité en {category} si aucune autre n’y a de valeur.
top-trumps.reason.odds: Face aux cartes pas encore montrées, tu gagnes environ {wins} fois sur 100 avec {value}.
top-trumps.reason.odds-with-draws: Face aux cartes pas encore montrées, tu gagnes environ {wins} fois sur 100 avec {value}, et fais égalité {draws} fois.
