import { ChevronLeft } from "lucide-react";
import { Link } from "wouter";

/** Leads to the room that a page belongs to. */
export function WayBack({ room }: { room: { id: string; name: string } }) {
  return (
    <Link href={`/r/${room.id}`} className="way-back">
      <ChevronLeft /> <bdi>{room.name}</bdi>
    </Link>
  );
}
