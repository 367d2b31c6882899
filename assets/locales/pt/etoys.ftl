etoys-other-file = isto não é um projeto Etoys
etoys-no-member = este zip não tem nenhum projeto Etoys
etoys-cut = este projeto Etoys está cortado ou danificado, e não pode ser descompactado
etoys-damaged = este projeto Etoys está danificado: seus objetos não podem ser lidos
etoys-no-world = este arquivo Etoys não tem um projeto com um mundo
etoys-too-large = este projeto Etoys passa de { $limit } MiB quando descompactado
etoys-tangled = este projeto Etoys não pode ser convertido: uma parte está dentro de si mesma, ou há partes demais, ou aninhadas demais
etoys-s-expression = este projeto Etoys está no formato S-expression, que não pode ser lido. Abra-o no Etoys e guarde-o no formato normal
etoys-does-not-fit = este projeto Etoys passa de um limite do Ticktoys: { $cause }
etoys-would-overwrite = este é o próprio projeto Etoys. Dê outro nome ao projeto convertido

etoys-report = Nem tudo pôde ser trazido do Etoys
etoys-imported = Aberto do Etoys. Salvar cria um novo arquivo e deixa o do Etoys como está.
etoys-smalltalk = o script “{ $name }” de { $player } está escrito em Smalltalk. Fica guardado como notas, e não faz nada
etoys-tile = o script “{ $name }” de { $player } tem um bloco que o Ticktoys não tem, e guarda-o como nota: { $tile }
etoys-event = o script “{ $name }” de { $player } espera por “{ $event }”, que nunca acontece aqui
etoys-renamed = o script “{ $old }” de { $player } agora é “{ $name }”, pois uma variável tem aquele nome
etoys-variable = a variável “{ $name }” de { $player } guarda algo que o Ticktoys não tem, e começa vazia
etoys-placeholder = “{ $name }” ({ $kind }) aqui só marca o lugar
etoys-only-looks = “{ $name }” ({ $kind }) mantém aqui as palavras e imagens, e não faz nada
etoys-calendar = o calendário “{ $name }” aqui só mostra o mês. A data está na variável “julianDay”
etoys-missing-picture = a imagem de “{ $name }” não está no arquivo, ou não pode ser lida
etoys-only-picture = cada { $kind } aqui é só uma imagem
etoys-button = o botão “{ $name }” não faz nada aqui. No Etoys, fazia “{ $action }”
etoys-button-opens-script = o botão “{ $name }” abria um script. Aqui, clique num objeto para ver seus scripts
etoys-watcher = o monitor “{ $name }” mostra algo que o Ticktoys não tem, e já não muda
etoys-joystick = o joystick “{ $name }” agora volta ao centro quando é solto
etoys-bent-connector = o conector “{ $name }” tem dobras, e aqui é uma linha simples que não segue o que liga
etoys-color-patch = a grade “{ $name }” aqui mostra seus números em tons de uma só cor
etoys-sound = o som “{ $name }” está danificado ou é longo demais, e fica de fora
etoys-loose-tiles = { $count ->
    [1] um bloco que estava no palco é só um rótulo
   *[other] { $count } blocos que estavam no palco são só rótulos
} aqui. Pegue blocos no painel
