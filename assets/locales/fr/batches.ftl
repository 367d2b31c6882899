class-failed = ÉCHEC
class-file = fichier
class-none-here = il n’y a pas de projet .json là-dedans
class-not-a-file = ce n’est pas un fichier ordinaire
class-passed = ok
class-reason = { $file }, { $test } : { $cause }
class-refused = REFUSÉ
class-runaway = SANS FIN
class-too-large = ce fichier dépasse { $limit } Mio, le maximum pour un fichier d’élève
class-too-many-steps = arrêté, car il a fallu plus de { $limit } étapes
class-total = total
class-total-failed = échoués
class-total-passed = réussis

sweep-bad-seeds = les graines sont des entiers à partir de 0, comme 1..100, 1..99:2 ou 3,5,8
sweep-bad-step = ce pas ne mène pas du premier nombre au dernier ; un intervalle s’écrit PREMIER..DERNIER:PAS
sweep-in-run = { $run } : { $cause }
sweep-more-mishaps = … et { $count } de plus avec des erreurs ou des vérifications ratées
sweep-needs-values = écris un nom et ses valeurs, comme World.speed=1,2,3
sweep-no-seeds = cela ne fait aucune graine ; pour la seule graine 0, écris --seed 0
sweep-set-twice = ceci est réglé deux fois ; donne toutes ses valeurs dans un seul --set
sweep-too-many = cela fait trop d’exécutions pour les compter
