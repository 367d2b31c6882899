costume-add-short = Costume
backdrop-add-short = Décor
costume-add = Ajouter un costume
backdrop-add = Ajouter un décor
costume-thumbnail = Costume { $number } : { $name }
backdrop-thumbnail = Décor { $number } : { $name }
costume-menu = Menu de { $name }
costume-earlier = Vers la gauche
costume-later = Vers la droite

costume-paint = Peindre un costume
backdrop-paint = Peindre un décor
costume-from-file = Costume d’un fichier…
backdrop-from-file = Décor d’un fichier…
backdrop-choose = Choisir un décor…
paint-title-costume = Un nouveau costume pour { $name }
paint-title-backdrop = Un nouveau décor pour { $name }
import-too-many-frames = cette animation est trop longue : elle s’arrête à l’image { $count }
import-damaged-frame = cette animation est abîmée après l’image { $count }

gesture-wear = passer à { $name }
gesture-add-costume = ajouter { $name } à { $player }
gesture-duplicate-costume = dupliquer { $name }

costume-is-last = { $player } a besoin d’au moins un costume
costume-name-taken = une autre image de ce projet s’appelle « { $name } »
costumes-none = { $player } n’a pas encore de costume ni de décor
fault-no-picture = il manque une image ici
fault-unknown-costume = { $player } n’a pas de costume appelé « { $name } »
fault-unknown-backdrop = { $player } n’a pas de décor appelé « { $name } »
fault-too-many-costumes = { $player } peut avoir au plus { $limit } costumes
fault-too-many-backdrops = { $player } peut avoir au plus { $limit } décors
