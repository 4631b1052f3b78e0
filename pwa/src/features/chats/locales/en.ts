export default {
  "chat.title": "Tell me in a chat",
  "chat.how":
    "Paste an ntfy topic’s address, or a Discord or Slack webhook’s. You are told there when a game by turns waits for you.",
  "chat.roomTitle": "Post to a group chat",
  "chat.roomHow":
    "Paste a Discord or Slack webhook’s address, or an ntfy topic’s. Rounds and results are posted there, with a link that lets its readers into the room.",
  "chat.address": "The chat’s address",
  "chat.service": "Service",
  "chat.turns": "In games by turns, say whose turn it is",
  "chat.add": "Add and send a test",
  "chat.sent": "A test message is on its way.",
  "chat.test": "Send a test",
  "chat.remove": "Stop posting to {name}",
  "chat.failing": "The last message did not get through. Check the address.",
  "chat.off": "Switched off, because the service no longer takes messages at this address.",
  "error.bad_chat_address":
    "That address cannot be used. It must be a whole web address on the public internet.",
  "error.too_many_webhooks": "There are ten already. Remove one first.",
};
