import { useId, type ReactNode } from "react";
import { Icon } from "./icon";

interface ChoiceProps<Value extends string> {
  label: string;
  options: readonly { value: Value; title: string; detail?: string }[];
  value: Value | undefined;
  onChange: (value: Value) => void;
}

/** Radio buttons, side by side. */
export function Choice<Value extends string>(props: ChoiceProps<Value>): ReactNode {
  const name = useId();
  return (
    <div role="radiogroup" aria-label={props.label} className="flex gap-2">
      {props.options.map(({ value, title, detail }) => (
        <label
          key={value}
          className="cut relative min-w-0 flex-1 border border-edge bg-night px-3 py-2 text-dim outline-offset-2 hover:border-stone has-checked:border-gold has-checked:bg-raised has-checked:text-ivory has-focus-visible:outline-2"
        >
          <input
            type="radio"
            name={name}
            checked={value === props.value}
            onChange={() => props.onChange(value)}
            className="absolute inset-0 size-full cursor-pointer opacity-0"
          />
          <span className="flex items-center justify-between font-bold">
            {title}
            {value === props.value && <Icon name="check" className="text-gold" />}
          </span>
          {detail && <span className="block text-xs text-dim">{detail}</span>}
        </label>
      ))}
    </div>
  );
}
