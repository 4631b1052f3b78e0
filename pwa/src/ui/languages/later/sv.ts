const folders = import.meta.glob(
  "../../../features/{chats,home,offline,replay,result,review,settings,talk}/locales/sv.ts",
  { eager: true, import: "default" },
);

export default Object.assign({}, ...Object.values(folders));
