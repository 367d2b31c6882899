share-worksheet = Fiche
share-worksheet-help = des pages à imprimer
worksheet-part = partie { $number } sur { $count }
