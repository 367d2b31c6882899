reference-title = Os blocos
reference-introduction =
    Todos os blocos, por categoria do painel. Um exemplo fica num script de Car, ou do objeto que o bloco nomeia. Car tem as
    variáveis `speed`, `scores` e `plan`, e o script `drive`. Para o bloco de outro objeto, ponha o nome dele antes: `Ball.forward(5)`.
    Um valor alterável pode ser mudado como uma variável: `x = 0`, ou `heading += 5`.
reference-text = Texto do script
reference-wording = No bloco
reference-takes = Recebe
reference-gives = Dá
reference-help = O que faz
reference-read-only = { $what }, só de leitura
reference-settable = { $what }, alterável
reference-one-of = É um de { $choices }.
reference-offers = Oferece { $choices }.
reference-kinds = No painel de: { $kinds }.
reference-set = Dá a uma variável, ou a um valor alterável, um novo valor do mesmo tipo.
reference-change = Muda uma variável ou um valor alterável. O mesmo que `speed = speed { $sign } 2`.
reference-no-tile = nenhum bloco tem as palavras “{ $words }”
