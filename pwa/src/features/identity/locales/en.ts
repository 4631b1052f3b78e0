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
};
