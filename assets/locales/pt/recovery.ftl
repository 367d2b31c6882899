autosave-failed = O Ticktoys não consegue guardar uma cópia de reserva do seu trabalho, então salve muitas vezes. { $cause }
autosave-broke = Algo correu mal dentro do Ticktoys.
browser-storage-full = O navegador não tem mais espaço para esta página.
browser-storage-refused = O navegador não deixa esta página guardar nada.
autosave-rescued = O Ticktoys teve de parar. Ele vai oferecer seu trabalho não salvo quando você o abrir de novo. O trabalho está em { $file }

recovery-title = Recuperar seu trabalho?
recovery-text = O Ticktoys parou antes de este trabalho ser salvo, mas guardou uma cópia de reserva.
recovery-unnamed = Um projeto
recovery-of-file = { $when } · { $file }
recover = Recuperar
recover-named = Recuperar { $title }
recovery-discard = Descartar
recovery-discard-named = Descartar { $title }
recovery-discarded = Descartado
recovery-later = Mais tarde
recovery-damaged = Esta cópia não pode ser aberta. Ela fica aqui até você a descartar. { $cause }
recovery-stays = não pode ser descartado: { $cause }
recovered = { $others ->
    [0] Seu trabalho voltou. Lembre-se de salvá-lo.
   *[other] Seu trabalho voltou. Lembre-se de salvá-lo. O resto está no menu do projeto.
}

ago-moment = Agora mesmo
ago-minutes = { $count ->
    [1] Há um minuto
   *[other] Há { $count } minutos
}
ago-hours = { $count ->
    [1] Há uma hora
   *[other] Há { $count } horas
}
ago-days = { $count ->
    [1] Há um dia
   *[other] Há { $count } dias
}
