/** The player's circles, and founding one. */

import { api } from "#backend";
import { NameField, OwnNameField, ownName } from "#features";
import { useOnChange, useRefresh, useRequest } from "#hooks";
import { t } from "#i18n";
import { tidyName } from "#model/names.js";
import { stored } from "#storage";
import { Form, go, Page, RowLink, toast } from "#ui";

export default function CirclesPage() {
  const { data, error, reload } = useRequest(() => api.home());
  const circles = data?.circles ?? [];
  useRefresh(reload);
  useOnChange(() => error && toast(error.message), [error]);
  if (!data && !error) return null;
  return (
    <Page title={t("home.circles")}>
      {circles.length > 0 && (
        <section class="card">
          <ul class="rows">
            {circles.map(({ id, name }) => (
              <li>
                <RowLink to={`/c/${id}`}>
                  {" "}
                  <strong>
                    <bdi>{name}</bdi>
                  </strong>
                </RowLink>
              </li>
            ))}
          </ul>
        </section>
      )}
      <section class="card">
        <Form label={t("circle.found")} onSubmit={makeCircle}>
          <p>{t("circle.about")}</p>
          <p class="muted">{t("circle.how_to_join")}</p>
          <NameField label={t("circle.name")} value={t("circle.usual_name")} />
          <OwnNameField />
        </Form>
      </section>
    </Page>
  );
}

/** @param {Record<string, string>} values */
async function makeCircle({ name }) {
  const { id } = await api.makeCircle({
    name: tidyName(name) || t("circle.usual_name"),
    your_name: ownName(),
    settings: stored.friendsSetup.value,
    utc_offset: -new Date().getTimezoneOffset(),
  });
  await go(`/c/${id}`);
}
