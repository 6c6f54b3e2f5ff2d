import type { AdminSettings } from "@tilerace/protocol";
import { ImageUp } from "lucide-preact";
import type { JSX } from "preact";
import { siteChanges } from "../../platform/admission.ts";
import { api } from "../../platform/guest.ts";
import { Button } from "../../ui/button.tsx";
import { FileButton } from "../../ui/file-button.tsx";
import { logoUrl } from "../../ui/logo.ts";
import { toastFailure } from "../../ui/toasts.tsx";

export function Logo({
  stamp,
  onChanged,
}: {
  stamp?: string;
  onChanged: (settings: AdminSettings) => void;
}): JSX.Element {
  async function change(request: Promise<AdminSettings>): Promise<void> {
    await request.then(onChanged, toastFailure);
    siteChanges.value++;
  }

  return (
    <div class="row wrap">
      <img src={logoUrl(stamp)} alt="The logo" height={48} />
      <FileButton
        class="button small"
        icon={ImageUp}
        label="Choose a logo"
        accept="image/png,image/jpeg,image/webp,image/gif,image/avif"
        onFile={(body) => change(api().call("PUT admin/logo", { body }))}
      />
      {stamp && <Button small label="Remove the logo" onClick={() => change(api().call("DELETE admin/logo"))} />}
    </div>
  );
}
