autosave-failed = Ticktoys ne peut pas garder de copie de secours de ton travail : enregistre souvent. { $cause }
autosave-broke = Quelque chose s’est mal passé dans Ticktoys.
browser-storage-full = Le navigateur n’a plus de place pour cette page.
browser-storage-refused = Le navigateur ne laisse pas cette page garder des données.
autosave-rescued = Ticktoys a dû s’arrêter. Il te proposera ton travail non enregistré au prochain démarrage. Le travail est dans { $file }

recovery-title = Récupérer ton travail ?
recovery-text = Ticktoys s’est arrêté avant que ce travail soit enregistré, mais il a gardé une copie de secours.
recovery-unnamed = Un projet
recovery-of-file = { $when } · { $file }
recover = Récupérer
recover-named = Récupérer { $title }
recovery-discard = Jeter
recovery-discard-named = Jeter { $title }
recovery-discarded = Jeté
recovery-later = Plus tard
recovery-damaged = Cette copie ne peut pas être ouverte. Elle reste là jusqu’à ce que tu la jettes. { $cause }
recovery-stays = impossible de le jeter : { $cause }
recovered = { $others ->
    [0] Ton travail est revenu. Pense à l’enregistrer.
   *[other] Ton travail est revenu. Pense à l’enregistrer. Le reste est dans le menu du projet.
}

ago-moment = À l’instant
ago-minutes = { $count ->
    [one] Il y a une minute
   *[other] Il y a { $count } minutes
}
ago-hours = { $count ->
    [one] Il y a une heure
   *[other] Il y a { $count } heures
}
ago-days = { $count ->
    [one] Il y a un jour
   *[other] Il y a { $count } jours
}
