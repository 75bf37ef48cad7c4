import type { ComponentProps, ReactNode } from "react";

export type Column<Row> = [heading: ReactNode, cell: (row: Row, index: number) => ReactNode];

type Props<Row> = { caption?: string; rows: Row[]; columns: Column<Row>[] } & ComponentProps<"table">;

/** A table whose first column heads its rows. The children follow its body. */
export function Sheet<Row>({ caption, rows, columns, children, ...props }: Props<Row>) {
  const cellsOf = (row: Row, index: number) =>
    [...columns.entries()].map(([place, [, cell]]) =>
      place === 0 ? (
        <th key={place} scope="row">
          {cell(row, index)}
        </th>
      ) : (
        <td key={place}>{cell(row, index)}</td>
      ),
    );
  return (
    <table {...props}>
      {caption && <caption>{caption}</caption>}
      <thead>
        <tr>
          {[...columns.entries()].map(([place, [heading]]) => (
            <th key={place} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {[...rows.entries()].map(([index, row]) => (
          <tr key={index}>{cellsOf(row, index)}</tr>
        ))}
      </tbody>
      {children}
    </table>
  );
}
