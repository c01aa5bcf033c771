//go:build deploy

package deploy_test

import (
	"encoding/json"
	"fmt"
	"math"
	"net/url"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

func TestAlertRules(t *testing.T) {
	t.Run("promtool accepts the configuration and its rules", func(t *testing.T) {
		run(t, "promtool", "check", "config", "--lint-fatal", "prometheus/prometheus.yml")
	})
	t.Run("each fires when it should and not before", func(t *testing.T) {
		run(t, "promtool", "test", "rules", "prometheus/alerts_test.yml")
	})
	t.Run("each has a test and a line in the manual", func(t *testing.T) {
		for _, alert := range findAll(t, `alert: (\w+)`, readFile(t, "prometheus/alerts.yml")) {
			for _, path := range []string{"prometheus/alerts_test.yml", manualPage} {
				if !strings.Contains(readFile(t, path), alert) {
					t.Errorf("%s lacks %s", path, alert)
				}
			}
		}
	})
	t.Run("the copy for Kubernetes is current", func(t *testing.T) {
		fresh := filepath.Join(t.TempDir(), "rule.yaml")
		run(t, "make", "-C", "..", "alerts", "ALERTS_OUT="+fresh)
		if readFile(t, fresh) != readFile(t, "kubernetes/monitoring/prometheusrule.yaml") {
			t.Error("run `make alerts`")
		}
	})
}

const manualPage = "../docs/operations.md"

func TestMonitoringARealReplica(t *testing.T) {
	r, granted := startGuardedReplica(t)
	p := startPrometheus(t, r)
	stopLoad := startLoad(t, append(everydayErrands(dialBoth(t, r.addresses, granted)), keyErrands(r.addresses, granted)...))

	t.Run("every query of the dashboard has data", func(t *testing.T) {
		queries := dashboardQueries(t, r.metrics)
		p.await(t, func() error {
			for _, query := range queries {
				if err := p.hasData(t, query); err != nil {
					return err
				}
			}
			return nil
		})
		t.Logf("%d queries", len(queries))
	})
	stopLoad()

	t.Run("a misspelt metric has none", func(t *testing.T) {
		if p.hasData(t, `sum(rate(arbiter_call_total[1m]))`) == nil {
			t.Error("the check cannot fail")
		}
	})
	t.Run("every metric that an alert reads exists", func(t *testing.T) {
		for _, name := range findAll(t, `\b((?:arbiter|process|go)_\w+)`, readFile(t, "prometheus/alerts.yml")) {
			must(t, p.hasData(t, name))
		}
	})
	t.Run("the manual lists exactly the server's own metrics", func(t *testing.T) {
		served := findAll(t, `# TYPE (arbiter_\w+)`, r.exposition(t))
		listed := findAll(t, "\\| `(arbiter_\\w+)`", readFile(t, manualPage))
		if !slices.Equal(served, listed) {
			t.Errorf("the server has %v\nthe manual has %v", served, listed)
		}
	})
}

// dashboardQueries are the queries of the panels and the variables, filled in as Grafana would.
func dashboardQueries(t *testing.T, instance string) []string {
	t.Helper()
	var dashboard struct {
		Templating struct {
			List []struct{ Type, Query string }
		}
		Panels []struct {
			Type, Title string
			Targets     []struct{ Expr string }
			Panels      []any
		}
	}
	must(t, json.Unmarshal([]byte(readFile(t, "grafana/arbiter.json")), &dashboard))

	fill := strings.NewReplacer("$job", "arbiter", "$instance", instance, "$__rate_interval", "1m", "$__range", "1h").Replace
	labelValues := regexp.MustCompile(`^label_values\((.+), (\w+)\)$`)
	var queries []string
	for _, variable := range dashboard.Templating.List {
		if variable.Type == "query" {
			queries = append(queries, labelValues.ReplaceAllString(fill(variable.Query), `count by ($2) ($1) unless on ($2) vector(0)`))
		}
	}
	for _, panel := range dashboard.Panels {
		if len(panel.Panels) > 0 || panel.Type != "row" && len(panel.Targets) == 0 {
			t.Errorf("%q is a collapsed row or a panel with no query, and would go unchecked", panel.Title)
		}
		for _, target := range panel.Targets {
			queries = append(queries, fill(target.Expr))
		}
	}
	return queries
}

type prometheus struct {
	*daemon
	url string
}

// startPrometheus runs the committed configuration, faster and aimed at the replica.
func startPrometheus(t *testing.T, r replica) prometheus {
	t.Helper()
	alerts, err := filepath.Abs("prometheus/alerts.yml")
	must(t, err)
	config := readFile(t, "prometheus/prometheus.yml")
	config = replaced(t, config, "arbiter:9464", r.metrics)
	config = replaced(t, config, "15s", "1s")
	config = replaced(t, config, "alerts.yml", strconv.Quote(alerts))

	address := freeAddress(t)
	d := start(t, exec.Command("prometheus",
		"--config.file="+tempFile(t, "prometheus.yml", config), "--storage.tsdb.path="+t.TempDir(), "--web.listen-address="+address))
	d.awaitOK(t, "http://"+address+"/-/ready")
	return prometheus{d, "http://" + address}
}

// hasData fails unless the query gives at least one real number.
func (p prometheus) hasData(t *testing.T, query string) error {
	t.Helper()
	body, err := get(t.Context(), p.url+"/api/v1/query?query="+url.QueryEscape(query))
	must(t, err)
	var reply struct {
		Data struct {
			Result []struct{ Value [2]any }
		}
	}
	must(t, json.Unmarshal(body, &reply))
	for _, series := range reply.Data.Result {
		if value, err := strconv.ParseFloat(fmt.Sprint(series.Value[1]), 64); err == nil && !math.IsNaN(value) && !math.IsInf(value, 0) {
			return nil
		}
	}
	return fmt.Errorf("no data for %s", query)
}

// findAll returns what the pattern's group matches, sorted and without repeats. There must be some.
func findAll(t *testing.T, pattern, text string) []string {
	t.Helper()
	var found []string
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
		found = append(found, match[1])
	}
	if len(found) == 0 {
		t.Fatalf("nothing matches %s", pattern)
	}
	slices.Sort(found)
	return slices.Compact(found)
}
