import type { ComponentChildren, InputHTMLAttributes } from "preact";
import { t } from "../base/words";
import { Button } from "./Button";
import { Icon } from "./Icon";
import "./fields.css";

interface Field<T> {
  label: string;
  hint?: ComponentChildren;
  value: T;
  onChange: (value: T) => void;
  disabled?: boolean;
}

function Label({ label, hint }: Pick<Field<never>, "label" | "hint">) {
  return (
    <span class="field-label">
      {label}
      {hint && <small class="field-hint">{hint}</small>}
    </span>
  );
}

export function Toggle({ value, onChange, disabled, ...words }: Field<boolean>) {
  return (
    <button
      type="button"
      class="field"
      role="switch"
      aria-checked={value}
      disabled={disabled}
      onClick={() => onChange(!value)}
    >
      <Label {...words} />
      <span class="toggle">
        <span class="toggle-knob">{value && <Icon name="check-mark" />}</span>
      </span>
    </button>
  );
}

interface Options<T> extends Field<T> {
  options: readonly T[];
  show?: (value: T) => string;
}

/** Steps through `options`, which may hold a `null` for "by itself". */
export function Stepper<T>({ label, hint, value, options, show = String, onChange, disabled }: Options<T>) {
  const step = (by: number, sign: string, name: string) => {
    const next = options[options.indexOf(value) + by];
    return (
      <Button aria-label={name} disabled={disabled || next === undefined} onClick={() => onChange(next as T)}>
        {sign}
      </Button>
    );
  };
  return (
    <fieldset aria-label={label}>
      <div class="field">
        <Label label={label} />
        <span class="stepper">
          {step(-1, "−", t("less"))}
          <output>{show(value)}</output>
          {step(1, "+", t("more"))}
        </span>
      </div>
      {hint && <small class="field-hint">{hint}</small>}
    </fieldset>
  );
}

/** A few options side by side, one of them pressed. */
export function Choice<T>({ value, options, show = String, onChange, disabled, ...words }: Options<T>) {
  return (
    <fieldset class="choice">
      <legend>
        <Label {...words} />
      </legend>
      <div class="row">
        {options.map((option) => (
          <Button
            key={String(option)}
            aria-pressed={option === value}
            disabled={disabled}
            onClick={() => onChange(option)}
          >
            {show(option)}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}

type InputProps = Omit<InputHTMLAttributes<HTMLInputElement>, keyof Field<string>>;

export function TextField({ label, hint, value, onChange, ...rest }: Field<string> & InputProps) {
  return (
    <label class="text-field">
      <Label label={label} hint={hint} />
      <input class="input" value={value} onInput={(event) => onChange(event.currentTarget.value)} {...rest} />
    </label>
  );
}
