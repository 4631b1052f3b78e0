export default {
  "push.label": "Notify me",
  "push.note":
    "When a game by turns waits for you, nears its deadline or ends, and for challenges and messages.",
  "push.needsHttps": "Notifications need HTTPS.",
  "push.needsInstall": "On an iPhone or iPad, notifications work only in the installed app.",
  "push.unsupported": "This browser has no notifications.",
  "install.title": "Keep it at hand",
  "install.why": "On your home screen, Tableside opens full screen and at one tap.",
  "install.action": "Install the app",
  "install.ios":
    "Tap Share, then “Add to Home Screen”. To bring your tables along, use “Move to another device” in Settings.",
  "install.byMenu": "Choose “Install” or “Add to Home screen” in your browser’s menu.",
  "install.needsHttps": "Installing needs HTTPS. Every game works without it.",
  "update.ready": "A new version is ready.",
  "update.now": "Update",
  "error.push_denied": "The browser blocks notifications for this site.",
  "error.push_failed": "The browser could not reach its notification service.",
};
