file-named = { $file }: { $cause }
file-at-line = linha { $line }: { $cause }
file-at-path = linha { $line }, { $path }: { $cause }
file-left-out = { $cause } (isto fica de fora)
file-not-plotted = “{ $plot }” não traça { $tile }
media-full = não há espaço para isto: um projeto leva até { $limit } MiB de imagens e sons, cerca de 100 fotos. Apague alguns primeiro
review-script = { $script }: { $cause }
review-tile = { $script }, linha { $line }, “{ $tile }”: { $cause }
review-watcher = { $player } observa “{ $tile }”: { $cause }

file-cannot-read = não pode ser lido: { $cause }
file-cannot-write = não pode ser salvo: { $cause }
file-changed = outra coisa mudou o arquivo
file-is-etoys = já existe aí um projeto Etoys ou outro arquivo compactado; escolha outro nome
file-previous-not-kept = não foi possível guardar a versão anterior: { $cause }
browser-downloaded = Procure { $file } nos seus downloads
browser-test-needs-project = este teste é do projeto “{ $project }”, que um navegador não pode buscar sozinho. Abra esse projeto e escolha “Conferir este projeto com um teste…” em “Testes”
io-denied = a permissão foi negada
io-folder = é uma pasta
io-full = o disco está cheio
io-not-found = esse arquivo ou pasta não existe
io-other = { $cause }
io-quota = sua parte do disco está cheia
io-read-only-disk = o disco é só de leitura
io-read-only-file = o arquivo é só de leitura
io-read-only-folder = você não tem permissão para salvar nesta pasta
io-too-large = um arquivo pode ter no máximo { $limit } MiB

file-empty = o arquivo está vazio
file-not-json = linha { $line }, coluna { $column }: isto não é JSON válido: { $cause }
file-not-utf16 = o arquivo começa como texto em UTF-16, mas não é; salve-o como UTF-8
file-not-utf8 = isto não é texto em UTF-8 nem UTF-16; salve o arquivo como UTF-8
file-packed = isto não é um projeto Ticktoys, mas um arquivo compactado, como um projeto Etoys (.pr) ou um zip
file-utf32 = a codificação é UTF-32; salve o arquivo como UTF-8
json-colon = faltam dois-pontos depois da chave
json-comma = falta uma vírgula
json-cut-short = o arquivo acaba cedo demais; foi cortado?
json-escape = esta \ não pode ser lida; escreva \\ para uma barra invertida
json-more = há mais coisas depois do fim
json-quotes = chaves e textos vão entre aspas retas, "assim"
json-too-deep = as listas e os objetos estão aninhados demais
json-unclosed = o que começa aqui nunca é fechado; o arquivo foi cortado?
json-unexpected = “{ $found }” não cabe aqui

file-clamped = { $given } está fora dos limites, e por isso se usa { $kept }
file-derived-key = “{ $key }” resulta de outras coisas, e não tem efeito aqui
file-key-missing = falta a chave “{ $key }”
file-key-twice = “{ $key }” aparece duas vezes
file-not-in-range = isto pede um número inteiro de { $low } a { $high }, e não { $given }
file-unknown-key = a chave “{ $key }” é desconhecida
file-unpacks-too-far = o projeto ocuparia mais de { $limit } MiB de memória
file-wanted = isto pede { $wanted ->
    [boolean] true ou false
    [color] uma cor como "#ff8800"
    [finite] um número menor
    [lines] um texto, ou uma lista de textos
    [list] uma lista entre [ ]
    [not-negative] um número a partir de 0
    [number] um número
    [object] chaves e valores entre { "{ }" }
    [pair] dois números, [x, y]
    [positive] um número acima de 0
    [text] um texto entre aspas
   *[value] um número, true, false, um texto, uma lista, ou um de { "{\"color\": …}, {\"player\": …}, {\"picture\": …} e {\"script\": …, \"of\": …}" }
}, e não { $given }

file-containers-circle = há recipientes uns dentro dos outros em círculo, e { $name } não está no Mundo
file-first-is-world = o primeiro objeto é sempre o Mundo, e este tipo não tem efeito
file-is-a-test = isto é um teste, e não um projeto; execute-o com “ticktoys test”
file-name-twice = o nome “{ $name }” é usado duas vezes
file-newer = o arquivo está no formato { $given }, mais novo do que este Ticktoys lê (formato { $known })
file-no-players = tem de haver pelo menos um objeto, o Mundo
file-no-project = isto não é um projeto Ticktoys: falta a chave “ticktoys”
file-not-earlier = nenhum objeto chamado “{ $name }” vem antes deste
file-not-shared = irmãos têm as mesmas variáveis e scripts, e aquele de onde este parte não tem “{ $name }” deste tipo
file-player-twice = o nome “{ $name }” é usado duas vezes; cada objeto precisa do seu
file-second-world = só o primeiro objeto pode ser o Mundo
file-shared-key = irmãos têm o mesmo “{ $key }”, e só o primeiro deles pode indicá-lo
file-sibling-of-sibling = esse objeto já é um “sibling_of”; indique “{ $name }” no lugar dele
file-sibling-of-world = o Mundo não pode ter irmãos
file-status-with-parameters = “{ $name }” tem parâmetros, e por isso seu estado é normal
file-waits-for-the-past = o tique { $tick } já passou, e isto executa no próximo tique
file-waiting-tile-gone = o bloco em que esta execução esperava já não está no script
file-world-inside = o primeiro objeto é o Mundo, que não pode estar dentro de nada

picture-damaged = { $cause }; a imagem “{ $name }” fica como está, mas { $count ->
    [0] não pode ser mostrada
    [1] { $players } mostra outra no lugar
   *[other] { $players } mostram outra no lugar
}
picture-needs-one-form = uma imagem precisa de “png”, ou então de “palette” e “rows”
picture-not-base64 = isto está danificado: não é base64
picture-not-png = isto está danificado: não é um PNG inteiro
picture-palette-key = a chave de uma paleta é um só caractere, e não “{ $key }”
picture-size = um lado de uma imagem vai de 1 a { $limit }, e esta tem { $width } por { $height }

input-odd-key = “{ $key }” não é o nome normal de uma tecla
input-missed = { $count ->
    [1] a entrada do tique { $tick } não é usada
   *[other] { $count } entradas, a primeira no tique { $tick }, não são usadas
}: { $run }
input-needs-one = uma entrada precisa de um “tick” e de exatamente um destes: { $keys }
input-pointer-nowhere = as coordenadas do ponteiro têm de ser números finitos
input-too-late = a entrada do tique { $tick } chega tarde demais: o próximo tique é o { $next }
run-covers = a execução { $count ->
    [0] não tem tiques
    [1] só cobre o tique { $first }
   *[other] cobre os tiques { $first } a { $last }
}
test-is-a-project = isto é um projeto, e não um teste; execute-o com “ticktoys run”
test-none-here = não há nenhum arquivo .test.json nesta pasta

advice-endless = nada termina este laço, e o script será parado à força; em vez disso, deixe o script ativo
advice-forever-goes-on = parar o próprio script não termina este laço; ponha “saia deste laço” depois desse bloco
advice-no-such-color = { $player } não tem a primeira cor, e isto nunca é verdade; clique nessa cor e escolha uma das dele
advice-fence-edge = a cerca de { $playfield } faz { $player } voltar antes que isto seja verdade; desligue a cerca, ou teste “toca a borda”
advice-fence-wrap = a cerca de { $playfield } não deixa { $player } sair, nem voltar pelo outro lado; desligue a cerca
advice-no-book = espera por “ao fechar”, que só acontece nas páginas de um livro, e não está em nenhum
advice-never-equal = { $left } e { $right } nunca são iguais
advice-no-receiver = não há um script chamado “{ $name }” que possa executar, e isto não faz nada
advice-text-and-number = um texto nunca é igual a um número; ponha o texto no bloco “como número”, ou confira uma resposta com “a resposta é”
advice-unknown-key = não há uma tecla chamada “{ $name }” que um script possa ouvir
advice-unreachable = isto nunca executa, pois o bloco anterior sai daqui
