package ingest

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"semparse/internal/questions/schema"
)

// BenchmarkImport reports the time to import a million rows of CSV, as a multiple of that of sqlite3's .import.
// A column of names costs an index, which sqlite3 does not make.
func BenchmarkImport(b *testing.B) {
	file := filepath.Join(b.TempDir(), "orders.csv")
	f, err := os.Create(file)
	must(b, err)
	w, random := bufio.NewWriter(f), rand.New(rand.NewPCG(1, 1))
	fmt.Fprintln(w, "id,date,customer,region,product,quantity,price,comment")
	for i := range 1_000_000 {
		fmt.Fprintf(w, "%d,20%d-%02d-%02d,Customer %d,Region %d,Product %d,%d,%.2f,\"fine, thanks %d\"\n",
			i+1, 10+i%14, 1+i%12, 1+i%28, random.IntN(50_000), i%4, random.IntN(900), 1+random.IntN(20), 500*random.Float64(), i%97)
	}
	must(b, w.Flush())
	must(b, f.Close())
	for name, customer := range map[string]string{"texts": "texts: {customer: customer, ", "names": "name: customer, texts: {"} {
		b.Run(name, func(b *testing.B) { benchmarkImport(b, file, customer) })
	}
}

func benchmarkImport(b *testing.B, file, customer string) {
	spec, err := schema.ParseSpec("domain.yaml", []byte(`types: {orders: {id: id, dates: {date: date}, numbers: {quantity: quantity, price: price},
  `+customer+`region: region, product: product, comment: comment}}}`))
	must(b, err)
	spec.Tables = file
	var ours, theirs time.Duration
	for b.Loop() {
		start := time.Now()
		_, err := Prepare(b.Context(), spec, Options{Cache: b.TempDir()})
		must(b, err)
		ours, start = ours+time.Since(start), time.Now()
		must(b, exec.Command("sqlite3", filepath.Join(b.TempDir(), "db"), ".import --csv '"+file+"' orders").Run())
		theirs += time.Since(start)
	}
	b.ReportMetric(float64(ours)/float64(theirs), "x-sqlite3")
}
