//! Messages on a kept-alive connection.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::TcpStream;

use super::{Headers, Request, Response, find_header};
use crate::Cut;

/// Headers that describe one hop's framing, which each sender here decides anew.
const FRAMING: [&str; 4] = ["content-length", "transfer-encoding", "connection", "expect"];

/// Either end of a connection.
pub(crate) struct Connection(BufReader<TcpStream>);

impl Connection {
    pub(crate) fn new(stream: TcpStream) -> io::Result<Self> {
        // Nagle's algorithm and delayed acknowledgements would add 40 ms of their own.
        stream.set_nodelay(true)?;
        Ok(Self(BufReader::with_capacity(64 * 1024, stream)))
    }

    /// Connects to `http://host:port`.
    pub(crate) fn open(url: &str) -> io::Result<Self> {
        Self::new(TcpStream::connect(url.trim_start_matches("http://"))?)
    }

    pub(crate) fn read_request(&mut self) -> io::Result<Request> {
        let (line, headers) = self.read_head()?;
        let mut words = line.split(' ');
        let (method, target) = words.next().zip(words.next()).ok_or_else(|| malformed(&line))?;
        if find_header(&headers, "expect").is_some() {
            self.0.get_mut().write_all(b"HTTP/1.1 100 Continue\r\n\r\n")?;
        }
        let body = self.read_body(&headers)?;
        Ok(Request::new(method, target, headers, body))
    }

    pub(crate) fn reply(&mut self, request: &Request, response: &Response) -> io::Result<()> {
        let line = format!("HTTP/1.1 {} Reply", response.status);
        if request.method == "HEAD" {
            let length = response.header("content-length").and_then(|text| text.parse().ok());
            return self.write(&line, &response.headers, length.unwrap_or(0), &[]);
        }
        self.write(&line, &response.headers, response.body.len(), &response.body)
    }

    /// Sends the head and the first `sent` bytes of the body. The caller then closes.
    pub(crate) fn reply_in_part(
        &mut self,
        response: &Response,
        cut: Cut,
        sent: usize,
    ) -> io::Result<()> {
        let framing = match cut {
            Cut::WithLength => format!("content-length: {}", response.body.len()),
            Cut::WithoutLength => "connection: close".to_owned(),
        };
        let line = format!("HTTP/1.1 {} Reply", response.status);
        self.write_framed(&line, &response.headers, &framing, &response.body[..sent])
    }

    pub(crate) fn send(&mut self, request: &Request) -> io::Result<Response> {
        let line = format!("{} {} HTTP/1.1", request.method, request.target);
        self.write(&line, &request.headers, request.body.len(), &request.body)?;
        let (line, headers) = self.read_head()?;
        let status = line.split(' ').nth(1).and_then(|status| status.parse().ok());
        let status = status.ok_or_else(|| malformed(&line))?;
        let bodiless = request.method == "HEAD" || matches!(status, 204 | 304);
        let body = if bodiless { Vec::new() } else { self.read_body(&headers)? };
        Ok(Response { status, headers, body })
    }

    /// Blocks until the other side gives up.
    pub(crate) fn wait_until_closed(&mut self) -> io::Result<()> {
        io::copy(&mut self.0, &mut io::sink()).map(drop)
    }

    fn write(&mut self, line: &str, headers: &Headers, size: usize, body: &[u8]) -> io::Result<()> {
        self.write_framed(line, headers, &format!("content-length: {size}"), body)
    }

    fn write_framed(
        &mut self,
        line: &str,
        headers: &Headers,
        framing: &str,
        body: &[u8],
    ) -> io::Result<()> {
        let mut head = format!("{line}\r\n");
        for (name, value) in headers.iter().filter(|(name, _)| !FRAMING.contains(&name.as_str())) {
            head += &format!("{name}: {value}\r\n");
        }
        head += &format!("{framing}\r\n\r\n");
        self.0.get_mut().write_all(head.as_bytes())?;
        self.0.get_mut().write_all(body)
    }

    fn read_line(&mut self) -> io::Result<String> {
        let mut line = String::new();
        if self.0.read_line(&mut line)? == 0 {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
        Ok(line.trim_end().to_owned())
    }

    fn read_head(&mut self) -> io::Result<(String, Headers)> {
        Ok((self.read_line()?, self.read_headers()?))
    }

    fn read_headers(&mut self) -> io::Result<Headers> {
        let mut headers = Headers::new();
        while let Some((name, value)) = self.read_line()?.split_once(':') {
            headers.push((name.to_ascii_lowercase(), value.trim().to_owned()));
        }
        Ok(headers)
    }

    fn read_body(&mut self, headers: &Headers) -> io::Result<Vec<u8>> {
        let mut body = Vec::new();
        if find_header(headers, "transfer-encoding").is_none() {
            let length = find_header(headers, "content-length").unwrap_or("0");
            self.read_onto(&mut body, length.parse().map_err(|_| malformed(length))?)?;
            return Ok(body);
        }
        loop {
            let line = self.read_line()?;
            let size = line.split(';').next().unwrap_or_default();
            match usize::from_str_radix(size, 16).map_err(|_| malformed(&line))? {
                0 => return self.read_headers().map(|_trailers| body),
                size => self.read_onto(&mut body, size)?,
            }
            self.read_line()?;
        }
    }

    fn read_onto(&mut self, body: &mut Vec<u8>, size: usize) -> io::Result<()> {
        body.reserve(size);
        if self.0.by_ref().take(size as u64).read_to_end(body)? < size {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
        Ok(())
    }
}

fn malformed(text: &str) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, format!("malformed HTTP: {text}"))
}
