export default {
  "name.tooLong": "A name can have at most {most} characters. This one has {count}.",
  "name.blank": "Type a name that can be seen.",
  "who.guest": "This phone belongs to {name}. You will play on it as a guest.",
  "who.rename": "I am {name}: change my name",
  "who.renameNote": "It changes at all your tables.",
  "storage.blocked":
    "This browser does not let Tableside remember you, so a reload will lose your seat. To keep it, allow cookies and site data here, or use another browser.",
  "recovery.offer": "Keep your seat safe",
  "recovery.why":
    "A browser can forget you: Safari does after a week without a visit. A recovery code brings your games back.",
  "recovery.notNow": "No, thanks",
  "recovery.replace": "Replace my recovery code",
  "recovery.replaceWarning": "You have a recovery code already. It stops working when you make a new one.",
  "guests.title": "Guests on this phone",
  "guests.delete": "Delete {name}",
  "guests.deleteWarning":
    "Their name is erased from the server and from old tables. Bots finish their running games. This cannot be undone.",
  "guests.isYou":
    "That is you, and you are already in. Give another {name} a name of their own, such as {name} B.",
  "lost.isIn": "{name} is in already.",
  "lost.thatIsMe": "That is me",
  "lost.question": "Is that you, {name}?",
  "lost.why":
    "{name} is in already, on another device. If that is you, you can have your games and rooms back.",
  "lost.isGuest": "{name} plays on somebody else’s phone, and only there.",
  "lost.yes": "Yes, I am {name}",
  "lost.no": "No, I am somebody else",
  "lost.waiting": "Waiting for an owner",
  "lost.tellOwner":
    "Show this number to whoever runs this server. One tap in their app signs you in as {name}.",
  "lost.noOwner":
    "If no owner is at hand, ask them to open the app within ten minutes, or to send you a link. The command “tableside admin link” makes one too.",
  "lost.refused": "No owner has signed you in.",
  "lost.haveCode": "I have a recovery code",
  "lost.askForLink": "Lost your player? Whoever runs this server can send you a link that brings it back.",
  "door.title": "By invitation only",
  "door.how": "Scan the QR code of a table or a room, or type a code that you were given.",
  "door.code": "Code",
  "door.welcome": "You are invited to play",
  "door.asScreen": "This device is a table screen",
  "moving.back": "Go back",
  "moving.leftBehind": "You came from {host}, and your player could not come along.",
  "error.invitation_required": "This server is by invitation. Ask for a code or a link.",
  "error.too_many_sign_ins": "Too many are waiting for an owner. Try again in ten minutes.",
};
