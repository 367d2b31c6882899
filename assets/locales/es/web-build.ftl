web-build-title = Este ordenador aún no puede crear páginas web
web-build-for-pupils = Guarda tu proyecto, ábrelo con Ticktoys en un navegador y compártelo desde allí. O pregunta a tu profe.
web-build-for-teachers = Para docentes: instala Ticktoys desde su paquete, o elige aquí el archivo ticktoys-{ $version }-web.zip publicado con él. Se guarda para la próxima vez.
web-build-choose = Elegir el zip…
web-build-picker = Elige el zip de la versión para navegador
web-build-no-zip = esto no es un archivo zip, o está dañado
web-build-other = esta versión para navegador es de otra edición de Ticktoys y quizá no reproduzca el proyecto. Usa la que se publicó con este programa

link-elsewhere = El enlace «{ $address }» lleva a otro sitio. Un enlace solo puede abrir un proyecto de este sitio.
link-missing = En este sitio no hay ningún archivo «{ $address }». Revisa el enlace o pregunta a quien te lo dio.
link-refused = El sitio no entregó «{ $address }» (error { $status }). Prueba más tarde o pregunta a quien te dio el enlace.
link-unreachable = No se pudo descargar «{ $address }». Revisa la conexión a internet y vuelve a cargar la página.
