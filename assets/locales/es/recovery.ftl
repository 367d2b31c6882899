autosave-failed = Ticktoys no puede hacer una copia de seguridad de tu trabajo, así que guarda a menudo. { $cause }
autosave-broke = Algo falló dentro de Ticktoys.
browser-storage-full = Al navegador no le queda sitio para esta página.
browser-storage-refused = El navegador no deja que esta página guarde nada.
autosave-rescued = Ticktoys tuvo que cerrarse. Cuando lo abras de nuevo, te ofrecerá tu trabajo sin guardar. El trabajo está en { $file }

recovery-title = ¿Recuperar tu trabajo?
recovery-text = Ticktoys se cerró antes de guardar este trabajo, pero hizo una copia de seguridad.
recovery-unnamed = Un proyecto
recovery-of-file = { $when } · { $file }
recover = Recuperar
recover-named = Recuperar { $title }
recovery-discard = Descartar
recovery-discard-named = Descartar { $title }
recovery-discarded = Descartado
recovery-later = Más tarde
recovery-damaged = Esta copia no se puede abrir. Se queda hasta que la descartes. { $cause }
recovery-stays = no se puede descartar: { $cause }
recovered =
    { $others ->
        [0] Recuperaste tu trabajo. No olvides guardarlo.
       *[other] Recuperaste tu trabajo. No olvides guardarlo. El resto está en el menú del proyecto.
    }

ago-moment = Hace un momento
ago-minutes =
    { $count ->
        [one] Hace un minuto
       *[other] Hace { $count } minutos
    }
ago-hours =
    { $count ->
        [one] Hace una hora
       *[other] Hace { $count } horas
    }
ago-days =
    { $count ->
        [one] Hace un día
       *[other] Hace { $count } días
    }
