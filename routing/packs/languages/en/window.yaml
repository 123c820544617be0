chat: Support chat
open: Open the support chat
unread: Unread messages
minimize: Minimize the chat
end: End the chat
messages: Messages
author_customer: You
author_bot: Bot
author_operator: Operator
status_bot: A bot is answering
status_waiting: Waiting for a person
status_operator: A person is answering
status_promised: Our team will answer here
status_closed: The chat has ended
joined: A person has joined the chat
waiting: You are in the queue for a person.
cancel: Cancel
typing: The bot is typing
choices: Suggested answers
message: Your message
placeholder: Write a message…
send: Send
attach: Attach a photo
photo: Photo
badPhoto: Choose a JPEG, PNG or WebP picture of up to 10 MB.
refusedPhoto: 'Not sent: the picture is damaged or too large.'
lostPhoto: Not sent. Please attach it again.
tooLong: A message can have up to 4,000 characters. Please shorten it.
consent: By sending a message you agree to this.
sending: Sending…
notSent: Not sent.
tooMany: 'Not sent: too many messages. Please wait a little.'
retry: Try again
remove: Remove
failed: That did not work. Please try again.
offline: No connection. Reconnecting…
expired: That chat is no longer available. Write to start a new one.
didItHelp: Did this answer help?
helpful: Helpful
notHelpful: Not helpful
notHelped: Sorry. Try other words, or ask for a person.
rate: How did we do?
stars: '{{SCORE}} of 5'
comment: Anything to add? (optional)
sendRating: Send rating
thanks: Thank you for your rating!
newChat: Start a new chat
answerPromised: Our team has yet to answer your request in this chat.
confirmNewChat: In a new chat you will not see our team's answer to your request. Start one anyway?
