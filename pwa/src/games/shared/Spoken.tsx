/** What a screen reader says in place of a picture. */
export function Spoken({ text }: { text: string }) {
  return <span class="visually-hidden">{text}</span>;
}
