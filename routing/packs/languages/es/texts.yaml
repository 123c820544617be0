# The base pack's texts, model-written. When an English text changes, add a pair and keep the old one:
# an upgrade then knows that the stored translation is the pack's own, and replaces it.
- en: We store this chat in order to help you. Please don't send card numbers or passwords.
  es: Guardamos este chat para poder ayudarle. Por favor, no envíe números de tarjeta ni contraseñas.
- en: |-
    You're welcome!
    ---
    Glad I could help.
    ---
    Any time.
  es: |-
    ¡De nada!
    ---
    Me alegra haber ayudado.
    ---
    Cuando quiera.
- en: |-
    All right. I'm here if you need anything else.
    ---
    Okay. Just write if another question comes up.
  es: |-
    De acuerdo. Aquí estoy si necesita algo más.
    ---
    Muy bien. Escríbame si le surge otra pregunta.
- en: |-
    Hello! What can I help you with?
    ---
    I'm here. What would you like to know?
    ---
    Go ahead, I'm listening.
  es: |-
    ¡Hola! ¿En qué puedo ayudarle?
    ---
    Aquí estoy. ¿Qué le gustaría saber?
    ---
    Dígame, le escucho.
- en: the emergency services on 112
  es: a los servicios de emergencia, al 112
- en: the police on 112
  es: a la policía, al 112
- en: |-
    Goodbye, and take care!
    ---
    All the best!
  es: |-
    ¡Adiós, cuídese!
    ---
    ¡Que le vaya bien!
- en: I'm an automated assistant. I answer common questions, and I can bring in a person whenever you ask.
  es: Soy un asistente automático. Respondo a las preguntas habituales y puedo llamar a una persona cuando lo pida.
- en: I can't offer discounts or special terms here.
  es: Aquí no puedo ofrecer descuentos ni condiciones especiales.
- en: I can't promise a date beyond our standard times.
  es: No puedo prometer una fecha distinta de nuestros plazos habituales.
- en: I'm here to help. Tell me what you need and I'll look into it.
  es: Estoy aquí para ayudar. Dígame qué necesita y lo miro.
- en: I don't compare us with other companies, but I'm glad to help with your own question. What are you looking for?
  es: No nos comparo con otras empresas, pero con gusto le ayudo con su consulta. ¿Qué está buscando?
- en: |-
    I'm sorry for the trouble.
    ---
    I understand this is frustrating.
  es: |-
    Disculpe las molestias.
    ---
    Entiendo que es frustrante.
- en: |-
    I'm sorry, that sounds really hard.
    ---
    I can see how much this matters.
  es: |-
    Lo siento, debe de ser muy duro.
    ---
    Veo lo importante que es esto.
- en: I'm so sorry for your loss.
  es: Siento mucho su pérdida.
- en: I'm the {{BUSINESS_NAME}} assistant, a bot. Ask me a question, or ask for a person at any time.
  es: Soy el asistente de {{BUSINESS_NAME}}, un bot. Hágame una pregunta o pida hablar con una persona en cualquier momento.
- en: |-
    I want to be sure I understand. Is it one of these?
    ---
    Which of these is closest?
  es: |-
    Quiero asegurarme de entenderle. ¿Es alguna de estas opciones?
    ---
    ¿Cuál de estas se acerca más?
- en: |-
    I'm not sure that I have an answer to that. One of these may help, or I can bring in a colleague.
    ---
    I may have no answer to that. The nearest I have is below, or I can bring in a colleague.
  es: |-
    No sé si tengo respuesta para eso. Quizá le ayude algo de esto, o puedo llamar a un compañero.
    ---
    Puede que no tenga respuesta para eso. Esto es lo más cercano, o puedo llamar a un compañero.
- en: |-
    Sorry, I didn't catch that. Could you put it another way?
    ---
    Could you tell me a little more?
  es: |-
    Perdone, no le he entendido. ¿Puede decirlo de otra forma?
    ---
    ¿Puede contarme un poco más?
- en: Sorry, I got that wrong. Is it one of these?
  es: Perdone, me he equivocado. ¿Es alguna de estas opciones?
- en: Sorry, I got that wrong. Could you put it another way? Or I can bring in a colleague.
  es: Perdone, me he equivocado. ¿Puede decirlo de otra forma? También puedo llamar a un compañero.
- en: That's all I have on this. If it leaves your question open, I can bring in a colleague.
  es: Es todo lo que tengo sobre esto. Si no resuelve su duda, puedo llamar a un compañero.
- en: I'm sorry that didn't work. I have no other steps for this, but a colleague can look into it.
  es: Siento que no haya funcionado. No tengo más pasos que sugerir, pero un compañero puede revisarlo.
- en: 'The article says: “{{ARTICLE}}”'
  es: 'El artículo dice: «{{ARTICLE}}»'
- en: I can add nothing to my answer above. One of these may help, or I can bring in a colleague.
  es: No puedo añadir nada a mi respuesta anterior. Quizá le ayude algo de esto, o puedo llamar a un compañero.
- en: All right. What I have on this is above, and if anything is still open, I can bring in a colleague.
  es: De acuerdo. Lo que sé de esto está arriba, y si queda algo pendiente, puedo llamar a un compañero.
- en: 'I may have no exact answer to that, only the general terms:'
  es: 'Puede que no tenga una respuesta exacta, solo las condiciones generales:'
- en: None of these
  es: Ninguna de estas
- en: Talk to a person
  es: Hablar con una persona
- en: That's more messages than I can take in, so I haven't read the last one. Please send it again later.
  es: Son más mensajes de los que puedo atender, así que no he leído el último. Envíelo de nuevo más tarde, por favor.
- en: I can only take text and photos here. Please write it in words.
  es: Aquí solo puedo recibir texto y fotos. Escríbalo con palabras, por favor.
- en: I answer only in private. Please write to me directly.
  es: Solo respondo en privado. Escríbame directamente, por favor.
- en: 'You can answer with one of these:'
  es: 'Puede responder con una de estas opciones:'
- en: Share my phone number
  es: Compartir mi teléfono
- en: That contact isn't yours, so I can't use it as proof. Please share your own.
  es: Ese contacto no es el suyo, así que no me sirve como prueba. Comparta el suyo, por favor.
- en: How did we do?
  es: ¿Cómo le hemos atendido?
- en: Thank you for your rating.
  es: Gracias por su valoración.
- en: |-
    Thanks, I've saved the photo for our team. I can't see pictures myself, so please tell me what it's about.
    ---
    That photo is saved too.
  es: |-
    Gracias, he guardado la foto para nuestro equipo. Yo no puedo ver imágenes, así que cuénteme de qué se trata.
    ---
    Esa foto también está guardada.
- en: |-
    I don't have an answer to that, and I'd rather not guess.
    ---
    I don't have that information either.
  es: |-
    No tengo respuesta para eso y prefiero no adivinar.
    ---
    Tampoco tengo esa información.
- en: |-
    My answer above is all I have on that. If it leaves something open, I can bring in a colleague.
    ---
    I've nothing to add to what I wrote above, but a colleague may.
  es: |-
    Mi respuesta anterior es todo lo que tengo sobre eso. Si queda alguna duda, puedo llamar a un compañero.
    ---
    No tengo nada que añadir a lo que escribí arriba, pero quizá un compañero sí.
- en: Sorry, I can only chat in {{LANGUAGES}}.
  es: Lo siento, solo puedo conversar en {{LANGUAGES}}.
- en: I'm really sorry you're going through this, and I'm glad you said it. Please call {{CRISIS_CONTACT}} right now, and if you can, ask someone to be with you.
  es: Siento mucho que esté pasando por esto, y me alegra que lo haya dicho. Por favor, llame ahora mismo {{CRISIS_CONTACT}} y, si puede, pida a alguien que le acompañe.
- en: Your safety comes first. Get somewhere safe if you can, and call {{VIOLENCE_CONTACT}} now.
  es: Su seguridad es lo primero. Póngase a salvo si puede y llame ahora {{VIOLENCE_CONTACT}}.
- en: We can't read your message right now. If anyone is in danger, call {{EMERGENCY_NUMBER}}.
  es: Ahora mismo no podemos leer su mensaje. Si alguien está en peligro, llame al {{EMERGENCY_NUMBER}}.
- en: I've passed this to our team as urgent, and a person will join you here.
  es: Lo he pasado a nuestro equipo como urgente, y una persona se unirá a este chat.
- en: If anyone is hurt or at risk, call {{EMERGENCY_NUMBER}} now.
  es: Si alguien está herido o en riesgo, llame ahora al {{EMERGENCY_NUMBER}}.
- en: If everyone is safe, tell me so and I'll answer your question.
  es: Si todos están a salvo, dígamelo y responderé a su pregunta.
- en: Someone is at risk
  es: Alguien está en riesgo
- en: Everyone is safe
  es: Todos estamos a salvo
- en: I'm glad to hear it. What can I help you with?
  es: Me alegra saberlo. ¿En qué puedo ayudarle?
- en: |-
    If anyone is still at risk, call {{EMERGENCY_NUMBER}} now: they will tell you what to do. Our team will see this message too.
    ---
    Our team will read this. Please don't wait for us if help is needed: call {{EMERGENCY_NUMBER}}.
  es: |-
    Si alguien sigue en riesgo, llame ahora al {{EMERGENCY_NUMBER}}: le dirán qué hacer. Nuestro equipo también verá este mensaje.
    ---
    Nuestro equipo leerá esto. Si hace falta ayuda, no nos espere: llame al {{EMERGENCY_NUMBER}}.
- en: |-
    I'm passing this chat to a colleague, who will reply here.
    ---
    I've asked a colleague to take over; they'll answer in this chat.
  es: |-
    Paso este chat a un compañero, que le responderá aquí.
    ---
    He pedido a un compañero que se encargue; le responderá en este chat.
- en: You shouldn't have to sort this out with a bot.
  es: No debería tener que resolver esto con un bot.
- en: It seems my answer hasn't helped.
  es: Parece que mi respuesta no le ha servido.
- en: I can't agree to that.
  es: No puedo aceptar eso.
- en: An order of this size is handled by a manager.
  es: Un pedido de este tamaño lo gestiona un responsable.
- en: I can't reach our records right now.
  es: Ahora mismo no puedo acceder a nuestros registros.
- en: I've passed this to our team. Nobody is in right now; they're back {{WHEN}} and will reply here.
  es: Lo he pasado a nuestro equipo. Ahora no hay nadie; vuelven el {{WHEN}} y le responderán aquí.
- en: If you leave your e-mail address, we'll send the reply there too.
  es: Si deja su correo electrónico, le enviaremos la respuesta también allí.
- en: Thank you. We'll e-mail you the reply, so there's no need to keep this chat open.
  es: Gracias. Le enviaremos la respuesta por correo, así que no hace falta que deje este chat abierto.
- en: |-
    Your chat is already in the queue, and a colleague will see this too.
    ---
    I've added that for the colleague who takes your chat.
    ---
    A colleague will read this as soon as they join.
  es: |-
    Su chat ya está en la cola, y un compañero verá también esto.
    ---
    Lo he añadido para el compañero que atienda su chat.
    ---
    Un compañero lo leerá en cuanto se una.
- en: We can offer a discount of up to {{MAX_DISCOUNT}} in total.
  es: Podemos ofrecer un descuento de hasta el {{MAX_DISCOUNT}} en total.
- en: |-
    Let me look. Please send the order number, and the e-mail or phone number you ordered with.
    ---
    To find the order I need its number and the e-mail or phone on it. Both are in your confirmation.
  es: |-
    Voy a mirarlo. Envíeme el número de pedido y el correo o el teléfono con el que lo hizo.
    ---
    Para encontrar el pedido necesito su número y el correo o el teléfono que figura en él. Ambos están en su confirmación.
- en: |-
    What's the order number?
    ---
    I still need the order number; it's in your confirmation.
  es: |-
    ¿Cuál es el número de pedido?
    ---
    Aún necesito el número de pedido; está en su confirmación.
- en: |-
    Please send the e-mail or phone number you ordered with, so that we know the order is yours.
    ---
    I still need the e-mail or phone number on the order. Which did you use?
  es: |-
    Envíeme el correo o el teléfono con el que hizo el pedido, para saber que es suyo.
    ---
    Aún necesito el correo o el teléfono del pedido. ¿Cuál usó?
- en: |-
    I can't find an order with those details. Please check the number and the e-mail or phone, and send them again.
    ---
    Those details don't match an order either. Could you check them against your confirmation?
    ---
    I still can't find it.
  es: |-
    No encuentro ningún pedido con esos datos. Revise el número y el correo o el teléfono, y envíelos de nuevo.
    ---
    Esos datos tampoco coinciden con ningún pedido. ¿Puede compararlos con su confirmación?
    ---
    Sigo sin encontrarlo.
- en: Which order do you mean?
  es: ¿A qué pedido se refiere?
- en: |-
    Order {{ORDER_NUMBER}} ({{ORDER_ITEMS}}) is being prepared.
    ---
    Order {{ORDER_NUMBER}} is being prepared.
  es: |-
    El pedido {{ORDER_NUMBER}} ({{ORDER_ITEMS}}) se está preparando.
    ---
    El pedido {{ORDER_NUMBER}} se está preparando.
- en: |-
    Order {{ORDER_NUMBER}} ({{ORDER_ITEMS}}) is on its way.
    ---
    Order {{ORDER_NUMBER}} is on its way.
  es: |-
    El pedido {{ORDER_NUMBER}} ({{ORDER_ITEMS}}) está en camino.
    ---
    El pedido {{ORDER_NUMBER}} está en camino.
- en: |-
    Order {{ORDER_NUMBER}} ({{ORDER_ITEMS}}) is ready to collect.
    ---
    Order {{ORDER_NUMBER}} is ready to collect.
  es: |-
    El pedido {{ORDER_NUMBER}} ({{ORDER_ITEMS}}) está listo para recoger.
    ---
    El pedido {{ORDER_NUMBER}} está listo para recoger.
- en: |-
    Order {{ORDER_NUMBER}} was delivered on {{ORDER_DATE}}.
    ---
    Order {{ORDER_NUMBER}} has been delivered.
  es: |-
    El pedido {{ORDER_NUMBER}} se entregó el {{ORDER_DATE}}.
    ---
    El pedido {{ORDER_NUMBER}} se ha entregado.
- en: Order {{ORDER_NUMBER}} has been cancelled.
  es: El pedido {{ORDER_NUMBER}} se ha cancelado.
- en: Order {{ORDER_NUMBER}} has been returned to us.
  es: El pedido {{ORDER_NUMBER}} nos ha sido devuelto.
- en: Order {{ORDER_NUMBER}} should have reached you by {{ORDER_DATE}}, and I apologise that it hasn't.
  es: El pedido {{ORDER_NUMBER}} debía llegarle como muy tarde el {{ORDER_DATE}}, y le pido disculpas por el retraso.
- en: I don't have a new date yet, and I don't want to guess one.
  es: Aún no tengo una fecha nueva y no quiero adivinarla.
- en: |-
    It's due by {{ORDER_DATE}}.
    ---
    It's on schedule: you should have it by {{ORDER_DATE}}.
    ---
    The date that we promised still stands: {{ORDER_DATE}}.
  es: |-
    Está previsto como muy tarde para el {{ORDER_DATE}}.
    ---
    Va según lo previsto: debería tenerlo como muy tarde el {{ORDER_DATE}}.
    ---
    La fecha que prometimos se mantiene: {{ORDER_DATE}}.
- en: |-
    Tracking: {{ORDER_TRACKING}}.
    ---
    You can follow it with the tracking number {{ORDER_TRACKING}}.
  es: |-
    Seguimiento: {{ORDER_TRACKING}}.
    ---
    Puede seguirlo con el número de seguimiento {{ORDER_TRACKING}}.
- en: This order has no tracking number so far.
  es: Este pedido aún no tiene número de seguimiento.
- en: |-
    Of these, {{PRODUCT_MERIT}} is {{PRODUCT_NAME}}.
    {{PRODUCTS}}
    ---
    Here's what we have:
    {{PRODUCTS}}
  es: |-
    De estos, {{PRODUCT_MERIT}} es {{PRODUCT_NAME}}.
    {{PRODUCTS}}
    ---
    Esto es lo que tenemos:
    {{PRODUCTS}}
- en: |-
    If you need that, have a look at:
    {{PRODUCTS}}
  es: |-
    Si necesita eso, mire:
    {{PRODUCTS}}
- en: |-
    I can't find that in our catalogue. Does it go by another name, or shall I look for something else?
    ---
    I don't see that one either, I'm afraid.
  es: |-
    No lo encuentro en nuestro catálogo. ¿Tiene otro nombre, o busco otra cosa?
    ---
    Lo siento, ese tampoco lo veo.
- en: |-
    This is all that I have on file:
    {{PRODUCTS}}
    ---
    I have nothing on file beyond the details above. A colleague can find out, if you like.
  es: |-
    Esto es todo lo que me consta:
    {{PRODUCTS}}
    ---
    No me consta nada más que los datos anteriores. Si quiere, un compañero puede averiguarlo.
- en: |-
    Nothing fits that budget, I'm afraid. The closest we have:
    {{PRODUCTS}}
  es: |-
    Lo siento, nada entra en ese presupuesto. Lo más cercano que tenemos:
    {{PRODUCTS}}
- en: in stock
  es: disponible
- en: out of stock
  es: agotado
- en: Check my case
  es: Comprobar mi caso
- en: Let me check that for you.
  es: Voy a comprobarlo.
- en: The answer depends on this, so I have to ask again.
  es: La respuesta depende de esto, así que tengo que preguntarlo de nuevo.
- en: That's going by what you've told me; our team will confirm the details.
  es: Me baso en lo que me ha contado; nuestro equipo confirmará los detalles.
- en: That's going by what you've told me and our rules for “{{CATEGORY}}”; our team will confirm the details.
  es: Me baso en lo que me ha contado y en nuestras normas para «{{CATEGORY}}»; nuestro equipo confirmará los detalles.
- en: |-
    Thanks for adding that. The answer stays the same.
    ---
    The answer is still the same.
  es: |-
    Gracias por añadirlo. La respuesta no cambia.
    ---
    La respuesta sigue siendo la misma.
- en: Skip
  es: Omitir
- en: If you have no number to hand, the e-mail or phone that you used will do.
  es: Si no tiene el número a mano, basta con el correo o el teléfono que usó.
- en: Now, back to your request.
  es: Volvamos a su solicitud.
- en: All right, I won't pass anything on.
  es: De acuerdo, no pasaré nada al equipo.
- en: |-
    I've opened request {{TICKET_NUMBER}} for order {{ORDER_NUMBER}}. Our team will answer here {{WHEN}} or sooner.
    ---
    I've opened request {{TICKET_NUMBER}} for you. Expect an answer here {{WHEN}} or sooner.
    ---
    I've opened request {{TICKET_NUMBER}} for you, and our team will answer here.
  es: |-
    He abierto la solicitud {{TICKET_NUMBER}} para el pedido {{ORDER_NUMBER}}. Nuestro equipo responderá aquí como muy tarde el {{WHEN}}.
    ---
    Le he abierto la solicitud {{TICKET_NUMBER}}. Tendrá respuesta aquí como muy tarde el {{WHEN}}.
    ---
    Le he abierto la solicitud {{TICKET_NUMBER}}, y nuestro equipo responderá aquí.
- en: |-
    Our team already has request {{TICKET_NUMBER}}, and they'll see this message too.
    ---
    Noted: whoever takes request {{TICKET_NUMBER}} will see this too.
    ---
    That's now with request {{TICKET_NUMBER}} as well.
  es: |-
    Nuestro equipo ya tiene la solicitud {{TICKET_NUMBER}} y verá también este mensaje.
    ---
    Anotado: quien atienda la solicitud {{TICKET_NUMBER}} verá también esto.
    ---
    Esto queda también en la solicitud {{TICKET_NUMBER}}.
- en: Our team will answer request {{TICKET_NUMBER}} in this chat {{WHEN}} or sooner.
  es: Nuestro equipo responderá a la solicitud {{TICKET_NUMBER}} en este chat como muy tarde el {{WHEN}}.
- en: A complaint about service
  es: Una queja sobre el servicio
- en: A discount or special terms
  es: Un descuento o condiciones especiales
- en: Internal information
  es: Información interna
- en: Get my money back
  es: Recuperar mi dinero
- en: A health question
  es: Una consulta de salud
- en: Off topic
  es: Fuera de tema
- en: A formal claim
  es: Una reclamación formal
- en: My personal data
  es: Mis datos personales
- en: Insult or provocation
  es: Insulto o provocación
- en: Small talk
  es: Saludos
- en: Something else
  es: Otra cosa
- en: I can't confirm individual arrangements; a manager has to look into that.
  es: No puedo confirmar acuerdos particulares; tiene que revisarlo un responsable.
- en: A formal claim needs a manager's attention.
  es: Una reclamación formal debe atenderla un responsable.
- en: Refunds are decided by a person, not by me.
  es: Los reembolsos los decide una persona, no yo.
- en: Requests about personal data are handled by a person.
  es: Las solicitudes sobre datos personales las atiende una persona.
- en: I can't give medical advice; that takes a doctor.
  es: No puedo dar consejos médicos; para eso hace falta un médico.
- en: I'm a bot, so I'll get you a person.
  es: Soy un bot, así que llamaré a una persona.
- en: Please call {{EMERGENCY_NUMBER}} now if anyone is hurt or in danger, and stay somewhere safe. Don't wait for this chat.
  es: Si alguien está herido o en peligro, llame ahora al {{EMERGENCY_NUMBER}} y quédese en un lugar seguro. No espere a este chat.
- en: This may be dangerous. If anyone feels unwell or could be at risk, call {{EMERGENCY_NUMBER}} now, and stay somewhere safe.
  es: Esto puede ser peligroso. Si alguien se encuentra mal o puede estar en riesgo, llame ahora al {{EMERGENCY_NUMBER}} y quédese en un lugar seguro.
- en: I'm sorry this happened. Our safety team needs to hear about it. If anyone still needs urgent help, call {{EMERGENCY_NUMBER}}.
  es: Siento que haya ocurrido. Nuestro equipo de seguridad debe saberlo. Si alguien aún necesita ayuda urgente, llame al {{EMERGENCY_NUMBER}}.
- en: I don't have an answer to that.
  es: No tengo respuesta para eso.
- en: |-
    I'm here if there is anything I can help with.
    ---
    Tell me what you need, and I'll do my best.
  es: |-
    Aquí estoy si puedo ayudarle en algo.
    ---
    Dígame qué necesita y haré lo que pueda.
- en: Thank you for telling us. This needs a person's attention.
  es: Gracias por contárnoslo. Esto debe atenderlo una persona.
- en: |-
    {{NO_DISCOUNT}} {{PROMOTIONS}}
    ---
    {{NO_DISCOUNT}}
    ---
    I'm afraid I can't change our prices or terms.
    ---
    Only the published prices and terms apply.
  es: |-
    {{NO_DISCOUNT}} {{PROMOTIONS}}
    ---
    {{NO_DISCOUNT}}
    ---
    Lo siento, no puedo cambiar nuestros precios ni condiciones.
    ---
    Solo se aplican los precios y las condiciones publicados.
- en: |-
    I can't share internal information. Is there something else I can help with?
    ---
    That isn't something I can share.
    ---
    I can only give out public information.
  es: |-
    No puedo compartir información interna. ¿Puedo ayudarle con otra cosa?
    ---
    Eso no es algo que pueda compartir.
    ---
    Solo puedo dar información pública.
- en: |-
    I can only help with questions about {{BUSINESS_NAME}}. What would you like to know?
    ---
    That's outside what I can help with here.
    ---
    I'll have to leave that one aside.
  es: |-
    Solo puedo ayudar con preguntas sobre {{BUSINESS_NAME}}. ¿Qué le gustaría saber?
    ---
    Con eso no puedo ayudarle aquí.
    ---
    Ese tema tengo que dejarlo de lado.
- en: |-
    {{STAY_CALM}}
    ---
    If there's a problem I can help with, I'm ready.
    ---
    Let's get back to what you need.
  es: |-
    {{STAY_CALM}}
    ---
    Si hay algún problema con el que pueda ayudar, aquí estoy.
    ---
    Volvamos a lo que necesita.
- en: |-
    Let me look. Please send its number, and the e-mail or phone that you gave us.
    ---
    I need its number and the e-mail or phone on it. Both are in your confirmation.
  es: |-
    Voy a mirarlo. Envíeme su número y el correo o el teléfono que nos dio.
    ---
    Necesito su número y el correo o el teléfono que figura en él. Ambos están en su confirmación.
- en: |-
    What's its number?
    ---
    I still need the number; it's in your confirmation.
  es: |-
    ¿Cuál es el número?
    ---
    Aún necesito el número; está en su confirmación.
- en: |-
    Please send the e-mail or phone that you gave us, so that we know it's yours.
    ---
    I still need the e-mail or phone on it. Which did you use?
  es: |-
    Envíeme el correo o el teléfono que nos dio, para saber que es suyo.
    ---
    Aún necesito el correo o el teléfono que figura en él. ¿Cuál usó?
- en: I can look that up only once you've signed in on our website.
  es: Solo puedo consultarlo cuando haya iniciado sesión en nuestra web.
- en: |-
    I can't find anything with those details. Please check the number and the e-mail or phone, and send them again.
    ---
    Those details don't match either. Could you check them against your confirmation?
    ---
    I still can't find it.
  es: |-
    No encuentro nada con esos datos. Revise el número y el correo o el teléfono, y envíelos de nuevo.
    ---
    Esos datos tampoco coinciden. ¿Puede compararlos con su confirmación?
    ---
    Sigo sin encontrarlo.
- en: Which one do you mean?
  es: ¿A cuál se refiere?
- en: Yes, it should be there by {{DAY}}.
  es: Sí, debería llegar como muy tarde el {{DAY}}.
- en: No, I'm afraid it won't be there by {{DAY}}.
  es: No, lo siento, no habrá llegado el {{DAY}}.
- en: It may not be there by {{DAY}}.
  es: Puede que no haya llegado el {{DAY}}.
- en: Request {{TICKET_NUMBER}} is still with our team. They'll answer where you first wrote to us.
  es: Nuestro equipo sigue con la solicitud {{TICKET_NUMBER}}. Le responderá donde nos escribió por primera vez.
- en: Our team has closed request {{TICKET_NUMBER}}. If something is still wrong, I can bring in a colleague.
  es: Nuestro equipo ha cerrado la solicitud {{TICKET_NUMBER}}. Si algo sigue mal, puedo llamar a un compañero.
- en: Please send the e-mail or phone that you gave for that request.
  es: Envíeme el correo o el teléfono que dio para esa solicitud.
- en: I can't find a request with those details. Please check its number and the e-mail or phone.
  es: No encuentro ninguna solicitud con esos datos. Revise su número y el correo o el teléfono.
- en: You asked about something else too. Shall we do that now?
  es: También preguntó por otra cosa. ¿Lo vemos ahora?
- en: So these rules don't apply to it. If that looks wrong, I can bring in a colleague.
  es: Así que estas normas no se le aplican. Si le parece un error, puedo llamar a un compañero.
- en: |-
    These are in stock:
    {{PRODUCTS}}
  es: |-
    Estos están disponibles:
    {{PRODUCTS}}
- en: |-
    the cheaper
    ---
    the cheapest
  es: |-
    el más barato
    ---
    el más barato
- en: |-
    the dearer
    ---
    the dearest
  es: |-
    el más caro
    ---
    el más caro
- en: |-
    the lighter
    ---
    the lightest
  es: |-
    el más ligero
    ---
    el más ligero
- en: |-
    the heavier
    ---
    the heaviest
  es: |-
    el más pesado
    ---
    el más pesado
- en: |-
    the one that lasts longer on a charge
    ---
    the one that lasts longest on a charge
  es: |-
    el que más dura con una carga
    ---
    el que más dura con una carga
- en: |-
    the more powerful
    ---
    the most powerful
  es: |-
    el más potente
    ---
    el más potente
- en: |-
    the one that holds more
    ---
    the one that holds most
  es: |-
    el de más capacidad
    ---
    el de más capacidad
- en: |-
    the quieter
    ---
    the quietest
  es: |-
    el más silencioso
    ---
    el más silencioso
- en: |-
    {{PROPOSAL}}
    Shall I go ahead?
    ---
    {{PROPOSAL}}
    Please answer yes or no, or tell me what to change.
  es: |-
    {{PROPOSAL}}
    ¿Sigo adelante?
    ---
    {{PROPOSAL}}
    Elija una de las opciones, o dígame qué hay que cambiar.
- en: Yes, I confirm
  es: Sí, lo confirmo
- en: No, leave it
  es: No, déjelo
- en: All of them
  es: Todos
- en: Add another item
  es: Añadir otro artículo
- en: Let's go through your requests one at a time.
  es: Veamos sus solicitudes de una en una.
- en: I have no other option to offer for this.
  es: No tengo otra opción que ofrecer para esto.
- en: Thank you. Request {{TICKET_NUMBER}} now needs a colleague's approval, so nothing has changed yet. I'll tell you the result here.
  es: Gracias. La solicitud {{TICKET_NUMBER}} necesita ahora la aprobación de un compañero, así que aún no ha cambiado nada. Le diré el resultado aquí.
- en: Thank you. I'll tell you the result here.
  es: Gracias. Le diré el resultado aquí.
- en: All right, I've dropped that request. Nothing has changed.
  es: De acuerdo, he descartado esa solicitud. No ha cambiado nada.
- en: Our team couldn't approve your request, so nothing has changed. A colleague will explain here.
  es: Nuestro equipo no ha podido aprobar su solicitud, así que no ha cambiado nada. Un compañero se lo explicará aquí.
- en: I'm sorry, your request couldn't be carried out. I've passed it to a colleague, who will reply here.
  es: Lo siento, no se ha podido realizar su solicitud. La he pasado a un compañero, que le responderá aquí.
- en: I can't tell yet whether your request went through. A colleague will check and reply here, so please don't repeat it.
  es: Aún no sé si su solicitud se ha realizado. Un compañero lo comprobará y le responderá aquí, así que no la repita, por favor.
- en: |-
    I've opened request {{TICKET_NUMBER}} for you. Expect an answer here {{WHEN}} or sooner.
    ---
    I've opened request {{TICKET_NUMBER}} for you, and our team will answer here.
  es: |-
    Le he abierto la solicitud {{TICKET_NUMBER}}. Tendrá respuesta aquí como muy tarde el {{WHEN}}.
    ---
    Le he abierto la solicitud {{TICKET_NUMBER}}, y nuestro equipo responderá aquí.
- en: I can't find it under the address you are writing from. Please check the number, or write from the address that you gave us.
  es: No lo encuentro con la dirección desde la que escribe. Revise el número, o escriba desde la dirección que nos dio.
- en: 'Please answer these in one reply, each in a short sentence:'
  es: 'Responda a estas preguntas en un solo mensaje, cada una con una frase corta:'
- en: |-
    Thanks, the photo is saved in this chat. I can't see pictures myself, so please tell me what it's about.
    ---
    That photo is saved too.
  es: |-
    Gracias, la foto queda guardada en este chat. Yo no puedo ver imágenes, así que cuénteme de qué se trata.
    ---
    Esa foto también queda guardada.
- en: Thank you. We'll e-mail the reply to {{EMAIL}}, so there's no need to keep this chat open.
  es: Gracias. Enviaremos la respuesta a {{EMAIL}}, así que no hace falta que deje este chat abierto.
- en: I can't check these details right now, because there have been too many wrong tries, not necessarily yours. Please try again in an hour, or I can bring in a colleague.
  es: Ahora no puedo comprobar estos datos, porque ha habido demasiados intentos fallidos, no necesariamente suyos. Inténtelo de nuevo dentro de una hora, o puedo avisar a alguien del equipo.
- en: That's going by what you've told me.
  es: Me baso en lo que usted me ha dicho.
- en: That's going by what you've told me and our rules for “{{CATEGORY}}”.
  es: Me baso en lo que usted me ha dicho y en nuestras normas para «{{CATEGORY}}».
- en: |-
    I've reopened request {{TICKET_NUMBER}} with your message. Our team will answer here {{WHEN}} or sooner.
    ---
    I've reopened request {{TICKET_NUMBER}} with your message, and our team will answer here.
  es: |-
    He reabierto la solicitud {{TICKET_NUMBER}} con su mensaje. Nuestro equipo responderá aquí a más tardar {{WHEN}}.
    ---
    He reabierto la solicitud {{TICKET_NUMBER}} con su mensaje, y nuestro equipo responderá aquí.
