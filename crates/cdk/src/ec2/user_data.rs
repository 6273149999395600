//! The script that an instance runs when it first starts.

use std::cell::RefCell;
use std::rc::Rc;

use crate::s3::BucketRef;
use crate::{AssetRef, Expr, Json, ResourceRef, Scope, intrinsics};

/// User data: the script that an instance runs when it first starts. Its clones share the commands,
/// which can be added to until the app is synthesized. Anyone who may describe the instance can
/// read them.
///
/// ```
/// use kumiki_cdk::ec2::UserData;
///
/// let script = UserData::linux().with(["dnf install -y nginx"]);
/// script.add_commands(["systemctl enable --now nginx"]);
/// assert!(script.render().to_string().starts_with("#!/bin/bash\ndnf install"));
/// ```
#[derive(Clone, Debug)]
pub struct UserData(Rc<RefCell<Script>>);

#[derive(Debug)]
struct Script {
    form: Form,
    commands: Vec<String>,
    on_exit: Vec<String>,
    is_misused: bool,
}

#[derive(Debug)]
enum Form {
    Shell { shebang: String },
    PowerShell { persists: bool },
    Custom,
}

impl UserData {
    fn new(form: Form) -> Self {
        let script = Script { form, commands: Vec::new(), on_exit: Vec::new(), is_misused: false };
        Self(Rc::new(script.into()))
    }

    /// A Bash script.
    pub fn linux() -> Self {
        Self::linux_with_shebang("#!/bin/bash")
    }

    /// A shell script with this first line, such as `#!/bin/bash -xe`.
    pub fn linux_with_shebang(shebang: impl Into<String>) -> Self {
        Self::new(Form::Shell { shebang: shebang.into() })
    }

    /// A PowerShell script.
    pub fn windows() -> Self {
        Self::new(Form::PowerShell { persists: false })
    }

    /// A PowerShell script that runs at every start.
    pub fn windows_at_every_start() -> Self {
        Self::new(Form::PowerShell { persists: true })
    }

    /// This very text, such as a cloud-init document. Commands become further lines.
    pub fn custom(text: impl Into<String>) -> Self {
        Self::new(Form::Custom).with([text])
    }

    /// Adds commands, and returns the script for chaining.
    #[must_use]
    pub fn with(self, commands: impl IntoIterator<Item: Into<String>>) -> Self {
        self.add_commands(commands);
        self
    }

    /// Adds commands. They go in as they are, so quote what needs it.
    pub fn add_commands(&self, commands: impl IntoIterator<Item: Into<String>>) {
        let commands: Vec<_> = commands.into_iter().map(Into::into).collect();
        self.0.borrow_mut().commands.extend(commands);
    }

    /// Adds commands that run when the script ends, whether it failed or not.
    pub fn add_on_exit_commands(&self, commands: impl IntoIterator<Item: Into<String>>) {
        let commands: Vec<_> = commands.into_iter().map(Into::into).collect();
        self.note_need_of_shell();
        self.0.borrow_mut().on_exit.extend(commands);
    }

    /// Adds commands that download an object to `path`, or else to the folder for temporary files,
    /// and returns the path. The instance's role needs a grant to read it.
    pub fn add_s3_download(
        &self,
        bucket: &BucketRef,
        key: impl Into<String>,
        path: Option<&str>,
    ) -> String {
        self.download(bucket.name().to_string(), key.into(), path)
    }

    /// Like [`add_s3_download`](Self::add_s3_download), for an asset. Call the asset's `grant_read`
    /// for the instance too.
    pub fn add_asset_download(&self, asset: &AssetRef, path: Option<&str>) -> String {
        self.download(asset.bucket_name().to_string(), asset.object_key().into(), path)
    }

    fn download(&self, bucket: String, key: String, path: Option<&str>) -> String {
        self.note_need_of_shell();
        let folder = if self.is_powershell() { "C:/temp" } else { "/tmp" };
        let path = path.map_or_else(|| format!("{folder}/{key}"), str::to_owned);
        let file = self.quote(&path);
        self.add_commands(if self.is_powershell() {
            let (bucket, key) = (self.quote(&bucket), self.quote(&key));
            [
                format!("mkdir (Split-Path -Path {file} ) -ea 0"),
                format!(
                    "Read-S3Object -BucketName {bucket} -key {key} -file {file} -ErrorAction Stop"
                ),
            ]
        } else {
            let url = self.quote(&format!("s3://{bucket}/{key}"));
            [format!("mkdir -p $(dirname {file})"), format!("aws s3 cp {url} {file}")]
        });
        path
    }

    /// Adds commands that run a file, and end the script if it fails. The arguments go in as they
    /// are.
    pub fn add_execute_file(&self, path: &str, arguments: &str) {
        self.note_need_of_shell();
        let file = self.quote(path);
        let call = format!("{file} {arguments}").trim().to_owned();
        if self.is_powershell() {
            let failure = self.quote(&format!("Failed to execute the file \"{path}\""));
            let check = format!("if (!$?) {{ Write-Error {failure} -ErrorAction Stop }}");
            self.add_commands([format!("&{call}"), check]);
        } else {
            self.add_commands(["set -e".to_owned(), format!("chmod +x {file}"), call]);
        }
    }

    /// Has the script tell CloudFormation how it ended, for a resource that waits for signals.
    pub fn add_signal_on_exit(&self, resource: &ResourceRef) {
        let (stack, id, region) = (resource.stack_name(), resource.logical_id(), resource.region());
        let call = format!("cfn-signal --stack {stack} --resource {id} --region {region}");
        self.add_on_exit_commands([if self.is_powershell() {
            format!("{call} --success ($success.ToString().ToLower())")
        } else {
            format!(
                "/opt/aws/bin/{call} -e $exitCode || echo 'Failed to send Cloudformation Signal'"
            )
        }]);
    }

    /// The script so far.
    pub fn render(&self) -> Expr<String> {
        let Script { form, commands, on_exit, is_misused } = &*self.0.borrow();
        // These are aws-cdk-lib's lines. Other text would restart or replace a ported instance.
        let trap = |before: &str, after: &str| {
            (!on_exit.is_empty()).then(|| format!("{before}\n{}\n{after}", on_exit.join("\n")))
        };
        let mut lines = commands.clone();
        match form {
            Form::Custom if *is_misused => {
                Json::invalid("custom user data takes only plain commands; use `UserData::linux`")
                    .cast()
            }
            Form::Custom => lines.join("\n").into(),
            Form::Shell { shebang } => {
                lines.splice(
                    ..0,
                    trap("function exitTrap(){\nexitCode=$?", "}\ntrap exitTrap EXIT"),
                );
                lines.insert(0, shebang.clone());
                lines.join("\n").into()
            }
            Form::PowerShell { persists } => {
                let start = "trap {\n$success=($PSItem.Exception.Message -eq \"Success\")";
                if let Some(trap) = trap(start, "break\n}") {
                    lines.insert(0, trap);
                    lines.push("throw \"Success\"".into());
                }
                let persist = if *persists { "<persist>true</persist>" } else { "" };
                format!("<powershell>{}</powershell>{persist}", lines.join("\n")).into()
            }
        }
    }

    /// The final script, as a property takes it.
    pub(crate) fn encoded(&self, scope: &Scope) -> Expr<String> {
        let script = self.clone();
        scope.computed(move || intrinsics::base64(script.render()))
    }

    fn is_powershell(&self) -> bool {
        matches!(self.0.borrow().form, Form::PowerShell { .. })
    }

    fn note_need_of_shell(&self) {
        let script = &mut *self.0.borrow_mut();
        script.is_misused = matches!(script.form, Form::Custom);
    }

    fn quote(&self, text: &str) -> String {
        format!("'{}'", text.replace('\'', if self.is_powershell() { "''" } else { r"'\''" }))
    }
}
