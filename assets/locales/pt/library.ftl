library = Meus projetos
library-menu = Meus projetos…
library-show-all = Ver todos
library-empty = Os projetos que você salvar vão aparecer aqui.
library-text = Eles só ficam neste navegador. Baixe o que você não pode perder.
library-nobody = Sem nome
library-name-and-owner = { $name }, de { $owner }
library-open-named = Abrir { $name }
library-opening = Abrindo o projeto…
library-gone = Isso já não está em Meus projetos. Pode ter sido apagado em outra aba.
library-more = Mais
library-more-named = Mais opções de { $name }
library-do-to = { $action }: { $name }
library-deleted = “{ $name }” foi apagado
library-undo-named = Desfazer: apagar { $name }
library-version = Versão anterior { $number } · { $when }
library-open-version = Abrir a versão { $number }
library-earlier-opened = Esta é uma versão anterior. Se você a salvar, ela passa a ser a mais nova.

library-ask-name = Como se chama?
library-name = Nome do projeto
library-ask-owner = De quem é?
library-owner = Seu nome
library-it-is-of = É de { $owner }
library-save = Salvar em Meus projetos
library-taken = Já existe um projeto com esse nome. Escolha outro.
library-taken-on-save = Já existe um projeto com esse nome. Escolha outro, ou salve isto como a versão mais nova dele.
library-save-as-newest = Salvar como versão mais nova
library-saved = Está em Meus projetos.
library-saved-but = Foi salvo, mas leia isto
library-saved-as-copy = Outra aba salvou um projeto com este nome. Os dois foram mantidos: o seu agora se chama “{ $name }”.
library-not-saved = Confira se você tem o arquivo
library-not-kept = Não foi possível guardá-lo em Meus projetos. { $cause }

library-download = Baixar
library-download-all = Baixar tudo
library-download-first = Baixar primeiro
library-nothing-to-download = Não há nada para baixar.
library-unsaved-file = { $name } (não salvo)
library-clear = Limpar…
library-clear-named = Limpar os trabalhos de { $owner }
library-clear-all = Limpar tudo…
library-clear-title = Apagar todos os trabalhos de “{ $owner }”?
library-clear-all-title = Apagar deste navegador os trabalhos de todos?
library-clear-text = { $count ->
    [1] Isto apaga um projeto e suas versões anteriores.
   *[other] Isto apaga { $count } projetos e suas versões anteriores.
} O trabalho não salvo também é apagado, mesmo que esteja aberto. Não dá para desfazer.
library-clear-now = Apagar de vez
library-cleared = Os trabalhos foram apagados deste navegador.

recovery-menu = Recuperar trabalho não salvo…
recovery-none = Não há trabalho não salvo para recuperar.
