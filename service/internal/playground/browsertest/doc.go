// Package browsertest tests the playground and the API viewer in a real browser, over WebDriver BiDi.
// It is a module of its own, so that the service does not depend on what the tests need.
//
//	go test .                    # in Chromium, which needs chromedriver
//	go test . -browser firefox
package browsertest
