"use client";

import {
  createContext,
  lazy,
  Suspense,
  use,
  useRef,
  useState,
  type ComponentProps,
  type ReactNode,
} from "react";
import { Button } from "./button";
import { MenuButton } from "./menu";

// The dialog library is fetched at the first opening, not with the page.
const DialogPanel = lazy(() => import("./dialog-panel"));

export const CloseDialog = createContext(() => {});

type DialogProps = Omit<ComponentProps<typeof Button>, "title"> & {
  /** What the button that opens it says. */
  trigger: ReactNode;
  title: string;
  wide?: boolean;
  startsOpen?: boolean;
};

/** A button that opens its children in a dialog. They are not rendered before that. */
export function Dialog({ trigger, title, wide, startsOpen = false, children, ...button }: DialogProps) {
  const [isOpen, setIsOpen] = useState(startsOpen);
  const opener = useRef<HTMLButtonElement>(null);
  const focusAfter = use(MenuButton) ?? opener;
  const close = () => setIsOpen(false);
  return (
    <>
      <Button ref={opener} aria-haspopup="dialog" onClick={() => setIsOpen(true)} {...button}>
        {trigger}
      </Button>
      {isOpen && (
        <Suspense>
          <DialogPanel title={title} wide={wide} onClose={close} returnFocusTo={focusAfter}>
            <CloseDialog value={close}>
              <MenuButton value={null}>{children}</MenuButton>
            </CloseDialog>
          </DialogPanel>
        </Suspense>
      )}
    </>
  );
}

const stay = () => {};

/** Keeps the dialog open after a form inside succeeds, so that it can show the result. */
export const StayOpen = ({ children }: { children: ReactNode }) => (
  <CloseDialog value={stay}>{children}</CloseDialog>
);
