/** What surrounds a page: the header, with the way home and the settings. */

import { useLayoutEffect } from "preact/hooks";
import { t } from "#i18n";
import { classes, IconButton, LinkButton } from "./controls.jsx";
import { MuteButton, openSettings } from "./settings.jsx";

/** @typedef {{title: string, lead?: Children, tools?: Children, children?: Children}} PageProps `lead` takes the place of the way home */

/** @param {string} title */
export function useTitle(title) {
  useLayoutEffect(() => {
    document.title = title ? t("page.title", { title }) : t("app.name");
  }, [title]);
}

/**
 * A page that scrolls: a column of cards. The home page has its own heading, and so no `title`.
 * @param {PageProps} props
 */
export const Page = ({ children, ...header }) => (
  <div class="page">
    <Header {...header} />
    <main class="stack">{children}</main>
  </div>
);

/**
 * A page that is exactly as tall as the screen. A board takes the room left over.
 * @param {PageProps} props
 */
export const FullScreen = ({ tools, children, ...header }) => (
  <div class="screen">
    <Header {...header} tools={[tools, <MuteButton />]} />
    <main>{children}</main>
  </div>
);

/** @param {{title: string, message: string}} props */
export const ErrorPage = ({ title, message }) => (
  <Page title={title}>
    <Card>
      <p role="alert">{message}</p>
      <div class="row">
        <LinkButton label={t("page.home")} to="/" kind="primary" />
      </div>
    </Card>
  </Page>
);

/** @param {{heading?: string, kind?: string, children: Children, [attribute: string]: any}} props */
export const Card = ({ heading, kind, children, ...attributes }) => (
  <section class={classes("card stack", kind)} {...attributes}>
    {heading && <h2>{heading}</h2>}
    {children}
  </section>
);

/** @param {PageProps} props */
function Header({ title, lead, tools }) {
  useTitle(title);
  return (
    <header class="masthead">
      {title &&
        (lead ?? <LinkButton to="/" kind="round" icon="home" aria-label={t("page.home")} />)}
      {title && (
        <h1 tabindex={-1}>
          <bdi>{title}</bdi>
        </h1>
      )}
      {tools}
      <IconButton icon="settings" label={t("settings.title")} onClick={openSettings} />
    </header>
  );
}

/** @param {{message: Children}} props It is there while empty, or a screen reader would miss the message. */
export const Alert = ({ message }) => (
  <p class="error" role="alert">
    {message}
  </p>
);
