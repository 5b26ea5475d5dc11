//! Headless Chromium, driven through the DevTools protocol so that keys and touches are real ones.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::is_installed;

/// Chromium speaks the protocol on descriptors 3 and 4, which the shell makes of our two pipes.
/// As root it starts only without its sandbox. Its own window would only take time to draw.
const START: &str = r#"[ "$(id -u)" = 0 ] && root=--no-sandbox
exec chromium --headless --remote-debugging-pipe --user-data-dir="$0" $root --disable-gpu \
  --no-first-run --disable-background-networking --disable-component-update --disable-extensions \
  --no-startup-window --disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup 3<&0 4>&1 >/dev/null"#;

pub struct Browser {
    process: Child,
    replies: BufReader<ChildStdout>,
    /// The session of the one tab, once that is open.
    session: Option<Value>,
    _profile: TempDir,
}

impl Browser {
    /// `None` if Chromium is not installed.
    pub fn start() -> Option<Self> {
        let profile = is_installed("chromium").then(|| tempfile::tempdir().unwrap())?;
        let mut shell = Command::new("sh");
        shell.args(["-c", START]).arg(profile.path());
        let mut process = shell
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let replies = BufReader::new(process.stdout.take().unwrap());
        let mut browser = Self { process, replies, session: None, _profile: profile };
        let tab = browser.call("Target.createTarget", json!({ "url": "about:blank" }));
        let attach = json!({ "targetId": tab["targetId"], "flatten": true });
        browser.session = Some(browser.call("Target.attachToTarget", attach)["sessionId"].take());
        browser.call("Page.enable", json!({}));
        browser.call("Runtime.enable", json!({}));
        Some(browser)
    }

    pub fn call(&mut self, method: &str, params: Value) -> Value {
        let mut request = json!({ "id": 1, "method": method, "params": params });
        if let Some(session) = &self.session {
            request["sessionId"] = session.clone();
        }
        write!(self.process.stdin.as_mut().unwrap(), "{request}\0").unwrap();
        let mut reply = self.read_until(|message| message["id"] == 1);
        assert!(reply["error"].is_null(), "{request}: {reply}");
        reply["result"].take()
    }

    /// The next message that `is_wanted`. An exception in the page's script fails the test.
    fn read_until(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        loop {
            let mut bytes = Vec::new();
            self.replies.read_until(0, &mut bytes).unwrap();
            assert_eq!(bytes.pop(), Some(0), "Chromium has ended");
            let message: Value = serde_json::from_slice(&bytes).unwrap();
            assert_ne!(message["method"], "Runtime.exceptionThrown", "{message}");
            if is_wanted(&message) {
                return message;
            }
        }
    }

    /// Opens `file` at `fragment`, in a window of `width` pixels that has a touch screen.
    pub fn open(&mut self, file: &Path, fragment: &str, width: u32) {
        let metrics =
            json!({ "width": width, "height": 700, "deviceScaleFactor": 1, "mobile": true });
        self.call("Emulation.setDeviceMetricsOverride", metrics);
        self.call("Emulation.setTouchEmulationEnabled", json!({ "enabled": true }));
        // Otherwise the same file would not be loaded again.
        self.call("Page.navigate", json!({ "url": "about:blank" }));
        self.wait_for("location.href === 'about:blank'");
        self.call(
            "Page.navigate",
            json!({ "url": format!("file://{}{fragment}", file.display()) }),
        );
        self.wait_for("document.querySelector('.live .current') !== null");
    }

    pub fn evaluate(&mut self, expression: &str) -> Value {
        let request = json!({ "expression": expression, "returnByValue": true });
        let mut reply = self.call("Runtime.evaluate", request);
        assert!(reply["exceptionDetails"].is_null(), "{expression}: {reply}");
        reply["result"]["value"].take()
    }

    /// Waits until `condition` is true in the page. The limit is only there to end a failing test.
    pub fn wait_for(&mut self, condition: &str) {
        for _ in 0..3000 {
            if self.evaluate(condition) == true {
                return;
            }
            std::thread::sleep(std::time::Duration::from_millis(20));
        }
        panic!("never true: {condition}");
    }

    /// Presses the key that means `key` and lies where `code` says. `Shift+` before it holds Shift.
    pub fn press(&mut self, key: &str, code: &str) {
        let (key, modifiers) = key.strip_prefix("Shift+").map_or((key, 0), |key| (key, 8));
        for kind in ["keyDown", "keyUp"] {
            let event = json!({ "type": kind, "key": key, "code": code, "modifiers": modifiers });
            self.call("Input.dispatchKeyEvent", event);
        }
    }

    /// Clicks the first visible element of `selector`, at this `fraction` of its width.
    pub fn click(&mut self, selector: &str, fraction: f64) {
        let place = self.evaluate(&format!(
            "(box => [box.x + box.width * {fraction}, box.y + box.height / 2])
             ([...document.querySelectorAll('{selector}')]
              .map(element => element.getBoundingClientRect()).find(box => box.width))"
        ));
        for kind in ["mousePressed", "mouseReleased"] {
            let (x, y) = (&place[0], &place[1]);
            let event = json!({ "type": kind, "x": x, "y": y, "button": "left", "clickCount": 1 });
            self.call("Input.dispatchMouseEvent", event);
        }
    }

    /// Moves a finger across the page, between two distances from its left edge.
    pub fn swipe(&mut self, from: u32, to: u32) {
        let finger = |x: u32| json!([{ "x": x, "y": 200 }]);
        let touches =
            [("touchStart", finger(from)), ("touchMove", finger(to)), ("touchEnd", json!([]))];
        for (kind, points) in touches {
            self.call("Input.dispatchTouchEvent", json!({ "type": kind, "touchPoints": points }));
        }
    }
}

impl Drop for Browser {
    /// Chromium ends when its pipe is closed, which waiting does.
    fn drop(&mut self) {
        let _ = self.process.wait();
    }
}
