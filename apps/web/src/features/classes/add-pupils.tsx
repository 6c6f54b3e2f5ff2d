import type { ClassView } from "@tilerace/protocol";
import type { JSX } from "preact";
import { navigate } from "../../platform/address.ts";
import { api } from "../../platform/guest.ts";
import { t } from "../../platform/language/index.ts";
import { toast } from "../../ui/toasts.tsx";
import { NamesForm } from "./names-form.tsx";
import { TeacherPage } from "./teacher-page.tsx";
import { useNameList } from "./use-name-list.ts";
import { useReloaded } from "./use-reloaded.ts";

export default function AddPupilsScreen({ id = "" }: { id?: string }): JSX.Element {
  const loaded = useReloaded(() => api().call("GET classes/:id", { id }));
  return (
    <TeacherPage
      loaded={loaded}
      title={() => t("classes.add")}
      parent={({ name }) => ({ label: name, href: `class/${id}` })}
    >
      {(view) => <AddPupils view={view} />}
    </TeacherPage>
  );
}

/** It leads to the newcomers' cards. */
function AddPupils({ view: { id, pupils } }: { view: ClassView }): JSX.Element {
  const list = useNameList(id);

  async function add(names: string[]): Promise<void> {
    const after = await api().call("POST classes/:id/pupils", { id, body: { pupils: names } });
    const added = after.pupils.filter((pupil) => !pupils.some((each) => each.id === pupil.id));
    list.discard();
    toast(t("classes.added", { count: names.length }));
    navigate(`class/${id}/cards?${new URLSearchParams(added.map((pupil) => ["pupil", pupil.id]))}`, "replaceState");
  }

  return (
    <section class="panel stack">
      <NamesForm
        list={list}
        inClass={pupils.map(({ name }) => name)}
        label={(count) => (count > 0 ? t("classes.addCount", { count }) : t("classes.add"))}
        save={add}
      />
    </section>
  );
}
