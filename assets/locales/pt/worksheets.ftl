share-worksheet = Ficha
share-worksheet-help = páginas para imprimir
worksheet-part = parte { $number } de { $count }
