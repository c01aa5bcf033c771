package browsertest

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"regexp"
	"syscall"
	"testing"
	"time"
)

var browserName = flag.String("browser", "chromium", "the browser to test in: chromium or firefox")

// browser is the one browser in which every test opens a tab.
var browser *session

func TestMain(m *testing.M) {
	flag.Parse()
	if err := runIn(*browserName, m); err != nil {
		fmt.Fprintf(os.Stderr, "cannot test in %s: %v\n", *browserName, err)
		os.Exit(1)
	}
}

func runIn(name string, m *testing.M) error {
	start, ok := map[string]func(*process) (*session, error){"chromium": startChromium, "firefox": startFirefox}[name]
	if !ok {
		return errors.New("-browser must be chromium or firefox")
	}
	home, err := os.MkdirTemp("", "browsertest")
	if err != nil {
		return err
	}
	p := &process{home: home}
	defer p.stop()
	if browser, err = start(p); err != nil {
		return err
	}
	go p.stopOnInterrupt()
	if err := browser.call("session.subscribe", object{"events": []string{"log.entryAdded"}}, nil); err != nil {
		return err
	}
	reportBreaches := `() => addEventListener("securitypolicyviolation", (e) => console.error(e.violatedDirective, e.blockedURI))`
	if err := browser.call("script.addPreloadScript", object{"functionDeclaration": reportBreaches}, nil); err != nil {
		return err
	}
	m.Run()
	return nil
}

// startChromium goes through chromedriver, which speaks BiDi for it.
func startChromium(p *process) (*session, error) {
	program, err := exec.LookPath("chromium")
	if err != nil {
		return nil, err
	}
	port, err := p.start(`started successfully on port (\d+)`, "chromedriver", "--port=0")
	if err != nil {
		return nil, err
	}
	args := []string{
		"--headless", "--disable-gpu", "--hide-scrollbars", "--no-first-run", "--user-data-dir=" + p.home,
		"--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic",
		"--disable-breakpad", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
	}
	if os.Geteuid() == 0 {
		args = append(args, "--no-sandbox") // Chromium does not start as root with its sandbox on.
	}
	wanted := object{"webSocketUrl": true, "goog:chromeOptions": object{"binary": program, "args": args}}
	request, err := json.Marshal(object{"capabilities": object{"alwaysMatch": wanted}})
	if err != nil {
		return nil, err
	}
	response, err := http.Post("http://127.0.0.1:"+port+"/session", "application/json", bytes.NewReader(request))
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	var reply struct {
		Value struct {
			Message      string
			Capabilities struct{ WebSocketURL string }
		}
	}
	if err := json.NewDecoder(response.Body).Decode(&reply); err != nil || reply.Value.Message != "" {
		return nil, cmp.Or(err, fmt.Errorf("chromedriver: %s", reply.Value.Message))
	}
	return connect(reply.Value.Capabilities.WebSocketURL)
}

// quietFirefox keeps Firefox from calling anyone but the server under test.
const quietFirefox = `
user_pref("network.dns.disabled", true);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("services.settings.server", "data:,#remote-settings-dummy/v1");
user_pref("app.update.disabledForTesting", true);
user_pref("app.normandy.enabled", false);
user_pref("extensions.update.enabled", false);
user_pref("media.gmp-manager.updateEnabled", false);
user_pref("browser.safebrowsing.update.enabled", false);
user_pref("browser.region.network.url", "");
user_pref("browser.newtabpage.enabled", false);
user_pref("dom.push.connection.enabled", false);
user_pref("datareporting.policy.dataSubmissionEnabled", false);
user_pref("datareporting.healthreport.uploadEnabled", false);
user_pref("toolkit.telemetry.enabled", false);
`

func startFirefox(p *process) (*session, error) {
	program := "firefox-esr"
	if _, err := exec.LookPath(program); err != nil {
		program = "firefox"
	}
	if err := os.WriteFile(filepath.Join(p.home, "user.js"), []byte(quietFirefox), 0o600); err != nil {
		return nil, err
	}
	address, err := p.start(`BiDi listening on (ws://\S+)`,
		program, "--headless", "--no-remote", "--profile", p.home, "--remote-debugging-port", "0")
	if err != nil {
		return nil, err
	}
	s, err := connect(address + "/session")
	if err != nil {
		return nil, err
	}
	return s, s.call("session.new", object{"capabilities": object{}}, nil)
}

// A process is a browser or its driver, with all that it starts and a folder of its own.
type process struct {
	home    string
	command *exec.Cmd
}

// start runs a program until it prints a line that fits ready, and returns the pattern's group.
func (p *process) start(ready, program string, args ...string) (string, error) {
	command := exec.Command(program, args...)
	command.Env = append(os.Environ(), "HOME="+p.home, "LANG=en_US.UTF-8", "LANGUAGE=en_US", "MOZ_CRASHREPORTER_DISABLE=1")
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	output, err := command.StdoutPipe()
	if err != nil {
		return "", err
	}
	command.Stderr = command.Stdout
	if err := command.Start(); err != nil {
		return "", err
	}
	p.command = command
	defer time.AfterFunc(patience, func() { output.Close() }).Stop()

	var said string
	for lines, pattern := bufio.NewScanner(output), regexp.MustCompile(ready); lines.Scan(); said += "\n" + lines.Text() {
		if match := pattern.FindStringSubmatch(lines.Text()); match != nil {
			go func() { _, _ = io.Copy(io.Discard, output) }()
			return match[1], nil
		}
	}
	return "", fmt.Errorf("%s did not start:%s", program, said)
}

// stopOnInterrupt is needed because the process has a group of its own, which Ctrl-C does not reach.
func (p *process) stopOnInterrupt() {
	interrupt := make(chan os.Signal, 1)
	signal.Notify(interrupt, os.Interrupt, syscall.SIGTERM)
	<-interrupt
	p.stop()
	os.Exit(1)
}

func (p *process) stop() {
	if p.command != nil {
		_ = syscall.Kill(-p.command.Process.Pid, syscall.SIGKILL)
		_ = p.command.Wait()
	}
	_ = os.RemoveAll(p.home)
}
