share = Partilhar
share-help = Criar uma página web, uma gravação, uma imagem ou uma ficha
share-menu = Partilhar…
share-page = Página web
share-page-help = para qualquer navegador
share-recording = Gravação em GIF
share-picture = Imagem em PNG
share-scripts-svg = Scripts em SVG
share-scripts-text = Scripts em texto
share-script-svg = Salvar como imagem (SVG)
share-scripts-file = { $title } scripts
share-failed = Não foi possível partilhar isto
share-no-scripts = este projeto ainda não tem scripts

recording-title = Fazendo a gravação…
recording-past = Ela mostra a execução do tique { $first } ao tique { $last }.
recording-ahead = Nada executou ainda, então ela mostra os primeiros { $seconds } segundos. Seu projeto fica como está.
recording-still = nada se moveria na gravação: inicie um script, ou jogue um pouco primeiro
recording-cut = A gravação termina no tique { $tick }, para o arquivo não ficar grande demais.

web-build-missing = A versão do Ticktoys para navegador não está instalada aqui. Ela vem nos pacotes do lançamento, e no zip web do lançamento.
web-build-unusable = isto não contém a versão do Ticktoys para navegador: { $cause }
web-build-damaged = este arquivo está danificado

export-needs-format = diga o que criar: dê a -o um nome terminado em .html, .svg ou .txt, ou use --format
file-is-project = já existe aí um projeto, que seria perdido; escolha outro nome
export-whole-page = --script é para worksheet, svg e text; uma página web leva o projeto inteiro
export-web-unused = --web é só para uma página web
export-written = { $file } foi escrito
