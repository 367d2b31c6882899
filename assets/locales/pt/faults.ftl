type = { $word ->
    [number] um número
    [boolean] sim ou não
    [text] um texto
    [color] uma cor
    [player] um objeto
    [script] um script
    [picture] uma imagem
    [list] uma lista
    [text_or_list] um texto ou uma lista
    [number_or_text] um número ou um texto
    [ordered] um número, um texto ou uma lista
   *[any] qualquer coisa
}
did-you-mean = { $problem }; você quis dizer “{ $name }”?
name-empty = um nome não pode ficar vazio
name-line-break = um nome tem de caber numa linha
check-failed = deu { $actual }, mas o esperado era { $expected }

syntax-chained-comparison = compare duas coisas de cada vez, e junte as comparações com “and”
syntax-color = “{ $found }” não é uma cor; escreva uma como #ff8800
syntax-does-nothing = esta linha dá um valor, mas não faz nada com ele; para executar um script, ponha () depois do nome
syntax-else-not-last = “else” tem de ser a última parte do seu teste
syntax-else-without-if = não há um “if” logo acima a que esta linha pertença
syntax-escape = este texto tem uma \ ou um caractere que não pode ser lido; escreva \\ para uma barra invertida e \t para uma tabulação
syntax-expected = falta “{ $wanted }” antes de “{ $found }”
syntax-expected-name = falta um nome
syntax-missing-at-end = falta “{ $wanted }” no fim
syntax-missing-value = falta um valor no fim
syntax-note-after-tile = uma nota precisa de uma linha só para ela
syntax-takes-no-block = as linhas de baixo estão recuadas, mas esta não pode conter outros blocos
syntax-too-deep = os blocos só podem ficar uns dentro dos outros até { $limit } níveis
syntax-unclosed = falta um { $mark } para fechar
syntax-unexpected = “{ $found }” não cabe aqui
syntax-unknown-builtin = não há um bloco do Ticktoys chamado “{ $name }”

fault-deleted-name = “{ $name }” foi apagado; ponha outro bloco aqui
fault-unknown-member = { $player } não tem nada chamado “{ $name }”
fault-unknown-name = não há nada chamado “{ $name }”
fault-unknown-picture = não há uma imagem chamada “{ $name }”
fault-unknown-player = não há um objeto chamado “{ $name }”
fault-unknown-script = { $player } não tem um script chamado “{ $name }”

fault-divide-by-zero = não se pode dividir por zero
fault-empty-list = a lista está vazia
fault-empty-slot = há um espaço vazio; ponha um bloco nele
fault-index = não há item { $index }: { $count ->
    [0] não há nenhum
    [1] só existe o 1
   *[other] use um número de 1 a { $count }
}
fault-no-order = não se pode dizer qual é maior, { $left } ou { $right }
fault-no-script = não há aqui um script para executar
fault-no-such-number = nenhum número é a resposta para isto
fault-no-whole-number = não há número inteiro de { $from } a { $to }
fault-nobody = isto precisa de um objeto, mas não recebeu ninguém
fault-not-a-number = { $text } não é um número
fault-two-numbers = { $text } pode ser { $grouped } ou { $decimal }; tire a vírgula, ou escreva um ponto
fault-not-one-of = “{ $given }” não é um destes: { $choices }
fault-color-parts = as partes de uma cor são uma lista de { $count } números, ou uma lista vazia
fault-not-whole = isto precisa de um número inteiro, e não de { $number }
fault-too-big = o número é grande demais
fault-variable-type = “{ $name }” guarda { $holds }, e não pode receber { $given }
fault-wrong-type = isto pede { $wanted }, e não { $given }

fault-answer = a resposta de “{ $name }” não serve: { $cause }
fault-argument = “{ $parameter }” de “{ $name }” não serve: { $cause }
fault-argument-count = “{ $name }” { $wanted ->
    [0] não leva valores
    [1] leva 1 valor
   *[other] leva { $wanted } valores
}, mas recebeu { $given }
fault-cannot-set = isto não pode receber um novo valor
fault-delay = um script pode esperar 1 tique ou mais, mas não { $ticks }
fault-has-parameters = “{ $name }” tem parâmetros, e só pode ser chamado
fault-list-needs-name = só se pode mudar uma lista que esteja numa variável ou num nome local
fault-needs-brackets = “{ $name }” precisa de () depois
fault-no-answer = “{ $name }” não deu uma resposta para usar aqui
fault-waits-in-a-value = isto não pode esperar, porque a resposta de “{ $name }” é precisa já; chame “{ $name }” numa linha só para ele
fault-only-looking = isto mudaria o mundo, e observar não pode mudar nada
fault-outside-loop = este bloco só funciona dentro de um laço
fault-read-only = “{ $name }” pode ser lido, mas não mudado
fault-takes-no-brackets = “{ $name }” é um valor, e não leva ()

fault-copy-world = o Mundo não pode ser copiado
fault-erase-world = o Mundo não pode ser apagado
fault-inside-itself = { $name } não pode entrar em si mesmo, nem em algo que contém
fault-not-a-sketch = só um desenho pode se desgastar, e { $name } não é um
fault-too-many-vertices = um polígono pode ter no máximo { $limit } vértices
fault-not-a-style = cada estilo tem de ser uma lista como [1, 5, "bold"]: o primeiro e o último caractere, e depois, à escolha, "bold", "italic", "underline", uma cor e um tamanho de { $least } a { $most }
fault-styles-out-of-order = os estilos têm de ir do início ao fim do texto, sem se sobrepor
fault-too-many-styles = um texto pode ter no máximo { $limit } estilos
fault-not-a-vertex = cada vértice tem de ser um par de números como [10, 20], nenhum acima de { $limit }
fault-not-a-book = { $name } não é um livro, e não tem páginas para virar
fault-not-on-a-page = { $name } não é uma página de livro, nem está numa
fault-not-a-connector = { $name } não é um conector, e não tem pontas
fault-cannot-attach = um conector não pode se prender a { $name }. Escolha um objeto que não seja o Mundo nem um conector
fault-no-speed = com velocidade 0, nunca chegaria ao fim do caminho

fault-calls-too-deep = os scripts se chamaram { $limit } vezes seguidas sem terminar; algum chama a si mesmo para sempre?
fault-containers-too-deep = os recipientes só podem ficar uns dentro dos outros até { $limit } níveis
fault-list-too-deep = as listas só podem ficar umas dentro das outras até { $limit } níveis
fault-list-too-long = uma lista pode ter no máximo { $limit } itens
fault-out-of-steps = o script executou tempo demais sem terminar; há um laço que nunca acaba?
fault-out-of-steps-in-tick = o script fez coisas demais num tique, contando todos os irmãos e todas as vezes
fault-pen-too-big = uma caneta pode ter no máximo { $limit } de largura
fault-playfield-too-big = um lado de um campo pode medir no máximo { $limit }
fault-text-too-long = um texto pode ter no máximo { $limit } caracteres
fault-too-many-players = pode haver no máximo { $limit } objetos
fault-too-many-requests = no máximo { $limit } pedidos podem esperar ao mesmo tempo
fault-too-much-data = o projeto teria mais de { $limit } MiB de dados
