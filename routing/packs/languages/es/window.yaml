chat: Chat de ayuda
open: Abrir el chat de ayuda
unread: Mensajes sin leer
minimize: Minimizar el chat
end: Terminar el chat
messages: Mensajes
author_customer: Usted
author_bot: Bot
author_operator: Agente
status_bot: Responde un bot
status_waiting: Esperando a una persona
status_operator: Responde una persona
status_promised: Nuestro equipo responderá aquí
status_closed: El chat ha terminado
joined: Una persona se ha unido al chat
waiting: Está en la cola para hablar con una persona.
cancel: Cancelar
typing: El bot está escribiendo
choices: Respuestas sugeridas
message: Su mensaje
placeholder: Escriba un mensaje…
send: Enviar
attach: Adjuntar una foto
photo: Foto
badPhoto: Elija una imagen JPEG, PNG o WebP de hasta 10 MB.
refusedPhoto: 'No se ha enviado: la imagen está dañada o es demasiado grande.'
lostPhoto: No se ha enviado. Adjúntela de nuevo.
tooLong: Un mensaje puede tener hasta 4000 caracteres. Acórtelo, por favor.
consent: Al enviar un mensaje, lo acepta.
sending: Enviando…
notSent: No se ha enviado.
tooMany: 'No se ha enviado: demasiados mensajes. Espere un poco.'
retry: Reintentar
remove: Quitar
failed: No ha funcionado. Inténtelo de nuevo.
offline: Sin conexión. Reconectando…
expired: Ese chat ya no está disponible. Escriba para empezar otro.
didItHelp: ¿Le ha servido esta respuesta?
helpful: Me sirve
notHelpful: No me sirve
notHelped: Lo siento. Pruebe con otras palabras o pida hablar con una persona.
rate: ¿Cómo le hemos atendido?
stars: '{{SCORE}} de 5'
comment: ¿Algo que añadir? (opcional)
sendRating: Enviar valoración
thanks: ¡Gracias por su valoración!
newChat: Empezar un chat nuevo
answerPromised: Nuestro equipo aún tiene que responder a su solicitud en este chat.
confirmNewChat: En un chat nuevo no verá la respuesta de nuestro equipo a su solicitud. ¿Empezarlo de todos modos?
