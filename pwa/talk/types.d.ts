export interface Message {
  id: string;
  /** Null if its writer has left the lobby. */
  seat: number | null;
  name: string;
  at: string;
  text: string | null;
  reaction: string | null;
}

export interface Messages {
  messages: Message[];
  next: string | null;
  muted: boolean;
}
