// Forms and their fields. What has been typed or chosen stays, whatever else is drawn again.

import type { ComponentChildren, TargetedSubmitEvent } from "preact";
import { useState } from "preact/hooks";
import { useBusy } from "./busy";
import { classes } from "./classes";
import { complain, explain } from "./toast";

/** The fields' trimmed values by name. */
export type Values = Record<string, string>;

interface FormProps {
  onSubmit: (values: Values) => unknown;
  onChange?: (values: Values) => void;
  class?: string;
  hidden?: boolean;
  children: ComponentChildren;
}

/** It waits for `onSubmit`, and shows under its fields why that failed. */
export function Form({ onSubmit, onChange, children, ...attributes }: FormProps) {
  const [busy, run] = useBusy();
  const [failure, setFailure] = useState<{ error: unknown } | null>(null);

  function submit(event: TargetedSubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    setFailure(null);
    const values = valuesOf(event.currentTarget);
    run(() => onSubmit(values)).catch((error) => setFailure({ error }));
  }
  return (
    <form
      class="stack"
      aria-busy={busy}
      onSubmit={submit}
      onChange={(event) => onChange?.(valuesOf(event.currentTarget))}
      {...attributes}
    >
      {children}
      <p class="problem" role="alert">
        {failure && explain(failure.error)}
      </p>
    </form>
  );
}

function valuesOf(form: HTMLFormElement): Values {
  return Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, String(value).trim()]));
}

export function Submit({ kind = "primary", children }: { kind?: string; children: ComponentChildren }) {
  return (
    <button class={classes("button", kind)} type="submit">
      {children}
    </button>
  );
}

export function Field({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is the child
    <label class="field">
      <span>{label}</span>
      {children}
    </label>
  );
}

export function CodeField({ label, value }: { label: string; value?: string }) {
  return (
    <Field label={label}>
      <input
        class="code"
        name="code"
        defaultValue={value}
        required
        autocapitalize="characters"
        autocomplete="off"
        spellcheck={false}
      />
    </Field>
  );
}

interface SelectProps<Value> {
  options: (readonly [value: Value, label: string])[];
  value: Value;
  name?: string;
  onChoice?: (value: Value) => unknown;
}

export function Select<Value extends string | number>({
  options,
  value,
  name,
  onChoice,
}: SelectProps<Value>) {
  const [shown, choose] = useChoice(value, onChoice);
  return (
    <select
      name={name}
      value={shown}
      onChange={(event) => choose(options[event.currentTarget.selectedIndex][0])}
    >
      {options.map(([value, label]) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </select>
  );
}

interface ToggleProps {
  label: string;
  checked?: boolean;
  name?: string;
  note?: string;
  onChange?: (on: boolean) => unknown;
}

export function Toggle({ label, checked = false, name, note, onChange }: ToggleProps) {
  const [shown, choose] = useChoice(checked, onChange);
  return (
    <label class="toggle">
      <span>
        {label}
        {note && <small class="muted">{note}</small>}
      </span>
      <input
        type="checkbox"
        name={name}
        checked={shown}
        onChange={(event) => choose(event.currentTarget.checked)}
      />
    </label>
  );
}

interface RadioCardsProps<Value> {
  legend: string;
  name: string;
  options: (readonly [value: Value, label: string, note: string])[];
  chosen?: Value;
  onChoice?: (value: Value) => unknown;
}

/** One of a few things, each of which needs more room than a line of a list. */
export function RadioCards<Value extends string>(props: RadioCardsProps<Value>) {
  const { legend, name, options, chosen = options[0][0], onChoice } = props;
  const [shown, choose] = useChoice(chosen, onChoice);
  return (
    <fieldset class="choices">
      <legend>{legend}</legend>
      {options.map(([value, label, note]) => (
        <label key={value} class="choice">
          <input
            type="radio"
            name={name}
            value={value}
            checked={value === shown}
            onChange={() => choose(value)}
          />
          <strong>{label}</strong>
          <small>{note}</small>
        </label>
      ))}
    </fieldset>
  );
}

/**
 * A choice shows at once. With nobody to tell, it stays for the form to read. Otherwise it stays until `tell`
 * has ended, and then `value` is the truth again, so a refused choice flips back.
 */
function useChoice<Value>(
  value: Value,
  tell?: (value: Value) => unknown,
): [Value, (value: Value) => unknown] {
  const [choice, setChoice] = useState<{ value: Value } | null>(null);

  async function choose(value: Value) {
    const made = { value };
    setChoice(made);
    if (!tell) return;
    try {
      await tell(value);
    } catch (error) {
      complain(error);
    }
    setChoice((latest) => (latest === made ? null : latest));
  }
  return [choice ? choice.value : value, choose];
}
