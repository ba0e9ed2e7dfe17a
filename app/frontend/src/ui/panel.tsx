import { useId, type ReactNode } from "react";

interface PanelProps {
  title: ReactNode;
  /** A few words above the title. */
  caption?: ReactNode;
  className?: string;
  children?: ReactNode;
}

export function Panel({ title, caption, className = "", children }: PanelProps): ReactNode {
  const id = useId();
  return (
    <section
      aria-labelledby={id}
      className={`panel pointer-events-auto flex w-full animate-rise flex-col gap-4 p-4 sm:p-6 ${className}`}
    >
      <header>
        {caption && <p className="caption mb-1">{caption}</p>}
        <h2 id={id} className="text-2xl font-extrabold">
          {title}
        </h2>
      </header>
      {children}
    </section>
  );
}

/** A row of buttons that wraps. */
export function Actions({ children }: { children: ReactNode }): ReactNode {
  return <div className="flex flex-wrap gap-2 *:grow">{children}</div>;
}
