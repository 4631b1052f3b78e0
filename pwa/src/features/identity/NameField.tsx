// The one field for a name. In a form it gives `name`, and with its pictures `avatar`.

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { isStorageBlocked } from "../../state/storage";
import { AVATARS, Face } from "../../ui/avatars/faces";
import { Field } from "../../ui/forms";
import { t } from "../../ui/words";
import "./style.css";

const LONGEST_NAME = 40;
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}\p{Format}\u2800]/u;

interface Props {
  label: string;
  /** Shown until something is typed. */
  value?: string;
  pictures?: boolean;
  /** Marked until another is chosen. */
  picture?: string | null;
  focus?: boolean;
  /** Why a name cannot be taken here, if it cannot. */
  objection?: (name: string) => string | false;
  onName?: (name: string) => void;
}

export function NameField({ label, value = "", pictures, picture, focus, objection, onName }: Props) {
  const input = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState<string | null>(null);
  const [chosen, setChosen] = useState<string | null>(null);
  const isBlocked = useMemo(isStorageBlocked, []);
  const name = typed ?? value;
  const objected = objection?.(name.trim());
  const fault = name && (faultOf(name.trim()) || objected);

  useLayoutEffect(() => input.current?.setCustomValidity(fault || ""), [fault]);
  useLayoutEffect(() => void (focus && input.current?.focus()), [focus]);

  function type(text: string) {
    setTyped(text);
    onName?.(text.trim());
  }

  /** A picture also names a player who cannot write. */
  function choose(avatar: string) {
    if (!name.trim() || (chosen && name === t(`picture.${chosen}`))) type(t(`picture.${avatar}`));
    setChosen(avatar);
  }

  return (
    <>
      {/* Nobody sits down without passing this field, so the warning goes here. */}
      {isBlocked && (
        <p class="problem" role="alert">
          {t("storage.blocked")}
        </p>
      )}
      <Field label={label}>
        <input
          ref={input}
          name="name"
          value={name}
          required
          autofocus={!value}
          autocomplete="nickname"
          enterkeyhint="go"
          dir="auto"
          onInput={(event) => type(event.currentTarget.value)}
        />
      </Field>
      {objected && (
        <p class="problem" role="alert">
          {objected}
        </p>
      )}
      {pictures && <Pictures marked={chosen ?? picture} choose={choose} />}
    </>
  );
}

function Pictures({ marked, choose }: { marked?: string | null; choose: (avatar: string) => void }) {
  return (
    <div class="picture-choice" role="radiogroup" aria-label={t("picture.choose")}>
      {AVATARS.map((avatar) => (
        <span key={avatar}>
          <input
            type="radio"
            name="avatar"
            value={avatar}
            checked={avatar === marked}
            aria-label={t(`picture.${avatar}`)}
            onChange={() => choose(avatar)}
          />
          <Face of={{ avatar }} />
        </span>
      ))}
    </div>
  );
}

function faultOf(name: string): string {
  // Unlike maxlength, this counts an emoji as one character, as the server does.
  const count = [...name].length;
  if (count > LONGEST_NAME) return t("name.tooLong", { most: LONGEST_NAME, count });
  return VISIBLE.test(name) ? "" : t("name.blank");
}
