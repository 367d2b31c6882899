at-tick = tique { $tick }: { $cause }
cli-cannot-print = não é possível escrever os resultados: { $cause }
cli-error = erro: { $cause }
cli-more-warnings = … e mais { $count }; “ticktoys check” lista todos os avisos de um projeto
cli-no-window = esta versão não tem janela; “ticktoys --help” lista os comandos que não precisam de uma
cli-option = { $option } “{ $text }”: { $cause }
cli-unknown-command = “{ $word }” não é um dos comandos: { $commands }
cli-warning = aviso: { $cause }
launcher-no-menu = uma entrada de menu precisa de Linux e de uma pasta pessoal

cli-csv-shows-watches = o CSV só mostra os valores de --watch; para o resto do registro, use text ou JSON
cli-erased = { $player } está no lixo, e seus scripts não executam
cli-stats = tiques: { $ticks }, execuções: { $runs }, passos: { $steps }, objetos: { $players }, segundos: { $seconds }, tiques por segundo: { $rate }
run-past-last-tick = são tiques demais: o relógio para no tique { $limit }

play-at-line = entrada padrão, linha { $line }: { $cause }
play-nobody-listens = nenhum script tem o estado “answered”, e talvez nada ouça o que for escrito
play-not-utf8 = isto não é texto UTF-8

test-compares-nothing = este teste não compara nada e não faz nenhuma verificação
test-differs = { $what }: esperado { $expected }, obtido { $actual }
test-from-item = { $what }, a partir do item { $item }
test-log-line = log, linha { $line }
test-no-line = essa linha não existe
test-never-reached = o tique { $tick } é esperado, mas nunca é alcançado: { $run }
test-no-value = { $what }: esperado { $expected }, mas não tem valor: { $cause }

check-broken = com defeito: { $cause }
check-clean = { $file }: ok
check-summary = { $file }: { $broken ->
    [1] 1 bloco com defeito
   *[other] { $broken } blocos com defeito
}, { $warnings ->
    [1] 1 aviso
   *[other] { $warnings } avisos
}
