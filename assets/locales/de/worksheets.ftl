share-worksheet = Arbeitsblatt
share-worksheet-help = Seiten zum Drucken
worksheet-part = Teil { $number } von { $count }
