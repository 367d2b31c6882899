### Scripts as pages to print.

share-worksheet = Worksheet
share-worksheet-help = pages to print
worksheet-part = part { $number } of { $count }
