class-failed = FALHA
class-file = arquivo
class-none-here = não há nenhum projeto .json aqui dentro
class-not-a-file = isto não é um arquivo comum
class-passed = ok
class-reason = { $file }, { $test }: { $cause }
class-refused = RECUSADO
class-runaway = SEM FIM
class-too-large = isto passa de { $limit } MiB, o máximo para um arquivo da turma
class-too-many-steps = parado, porque levou mais de { $limit } passos
class-total = total
class-total-failed = falharam
class-total-passed = passaram

sweep-bad-seeds = as sementes são inteiros a partir de 0, como em 1..100, 1..99:2 ou 3,5,8
sweep-bad-step = este passo não leva do primeiro número ao último; um intervalo se escreve PRIMEIRO..ÚLTIMO:PASSO
sweep-in-run = { $run }: { $cause }
sweep-more-mishaps = … e mais { $count } com erros ou verificações que falharam
sweep-needs-values = escreva um nome e seus valores, como em World.speed=1,2,3
sweep-no-seeds = isso não dá nenhuma semente; para usar só a semente 0, escreva --seed 0
sweep-set-twice = isto é definido duas vezes; dê todos os valores num só --set
sweep-too-many = são mais execuções do que se pode contar
