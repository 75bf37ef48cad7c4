import "./ReportButton.css";
import { Flag } from "lucide-react";
import { useState } from "react";
import { withWords } from "../../api/language";
import { lazyLoad } from "../../api/lazyLoad";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import type { Reportable } from "./dialog/Reporting";

const Reporting = lazyLoad(async () => (await withWords("kit/report/dialog", import("./dialog/Reporting"))).Reporting);

/** Offers to point something out to the server's operator. */
export function ReportButton(reportable: Reportable) {
  const [open, setOpen] = useState(false);
  return (
    <div className="report-button">
      <Button look="quiet" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Flag /> {t`Report`}
      </Button>
      {open && (
        <Dialog title={t`Report`} onClose={() => setOpen(false)}>
          <Reporting {...reportable} />
        </Dialog>
      )}
    </div>
  );
}
