web-build-title = Este computador ainda não cria páginas web
web-build-for-pupils = Salve seu projeto, abra-o no Ticktoys num navegador e partilhe de lá. Ou peça ajuda ao professor.
web-build-for-teachers = Para professores: instale o Ticktoys pelo pacote do lançamento, ou escolha aqui o ticktoys-{ $version }-web.zip do lançamento. Ele fica guardado para a próxima vez.
web-build-choose = Escolher o zip…
web-build-picker = Escolha o zip da versão para navegador
web-build-no-zip = isto não é um zip, ou está danificado
web-build-other = esta versão para navegador é de outro lançamento do Ticktoys, e pode não executar o projeto. Use a que foi lançada com este programa

link-elsewhere = O link “{ $address }” leva a outro site. Um link só pode abrir um projeto deste site.
link-missing = Não há um arquivo “{ $address }” neste site. Confira o link, ou pergunte a quem o enviou.
link-refused = O site não entregou “{ $address }” (erro { $status }). Tente mais tarde, ou pergunte a quem enviou o link.
link-unreachable = Não foi possível buscar “{ $address }”. Verifique a ligação à internet e carregue a página de novo.
